// Matching words as people type them: in any case, with or without accents.
const SPELLED = { æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ß: "ss", "−": "-", "–": "-" };

export function fold(text) {
  return text
    .toLowerCase()
    .replaceAll(/[’‘ʼ`´]/g, "'")
    .normalize("NFKD")
    .replaceAll(/\p{M}/gu, "")
    .replaceAll(/[æœøłđß−–]/g, (letter) => SPELLED[letter])
    .replaceAll(/\s+/g, " ")
    .trim();
}

// For matching within a text, where an apostrophe may be left out.
export const bare = (text) => fold(text).replaceAll("'", "");
