// The page on which a player keeps characters.
import { engineFor } from "../engine.js";

export function startSheet(root) {
  engineFor(root).warm();
}
