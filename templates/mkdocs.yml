# The defaults for every site. A project's own mkdocs.yml is laid over them.
theme:
  name: material
  font: false # the default loads fonts from another host
  favicon: assets/icon.svg
  icon:
    logo: material/dice-d20-outline
  features: [navigation.footer, toc.follow]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night, name: Switch to dark mode}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/weather-sunny, name: Switch to light mode}
extra:
  generator: false
extra_css:
  - assets/css/theme.css
  - assets/css/frame.css
  - assets/css/things.css
  - assets/css/callouts.css
  - assets/css/prose.css
  - assets/css/blocks.css
  - assets/css/rules.css
  - assets/css/pictures.css
  - assets/css/calculator.css
  - assets/css/lookup.css
  - assets/css/lists.css
  - assets/css/home.css
  - assets/css/character.css
  - assets/css/paper.css
extra_javascript:
  - {path: assets/js/main.js, type: module}
markdown_extensions: [attr_list]
plugins: []
not_in_nav: "*"
