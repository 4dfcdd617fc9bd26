// The width of each word, in sizes of the type, as `sheet.typ` would set it.
#let (fonts, words) = json(bytes(sys.inputs.book))
#set text(100pt, font: fonts, ligatures: false, overhang: false, cjk-latin-spacing: none)
#show regex("[←-↙]"): set text(font: ("DejaVu Sans", "DejaVu Sans Mono"))
#context metadata(words.map(((word, bold, ..)) => measure(if bold { strong(word) } else { word }).width / 100pt))
