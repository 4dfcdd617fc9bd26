// Draws a book whose sizes are already planned. All that a user wrote arrives as data, and is never read as markup.
#let book = json(bytes(sys.inputs.book))

#let (paper-width, paper-height) = book.paper.map(side => side * 1pt)
#let margins = book.margins.pairs().map(((side, length)) => (side, length * 1pt)).to-dict()
#let (ink, faint, pale, alarm) = (luma(0), luma(85), luma(140), rgb("#c01818"))
#let widest-letter = 0.84 // in cells
#let thinnest = 0.75pt // of a line, as printers on demand ask
// These are as `plans.py` and `front.py` count on them.
#let (rim, prose-line) = (0.16, 1.4em)
#let (box-width, hang, blank-width, blank-line, key-gap) = (1.25em, 1em, 1.6em, 2em, 14pt)

#set document(title: book.title)
#set document(author: book.title_page.author) if book.title_page != none and book.title_page.author != none
#set text(lang: book.language) if book.language.contains(regex("^[a-z]{2,3}$"))
#set text(
  font: book.fonts,
  fill: ink,
  dir: if book.leftwards { rtl } else { ltr },
  top-edge: 0.9em,
  bottom-edge: -0.3em,
  ligatures: false,
  overhang: false,
  hyphenate: false,
  cjk-latin-spacing: none, // it would read as a space
)
#show regex("[←-↙]"): set text(font: ("DejaVu Sans", "DejaVu Sans Mono")) // others draw arrows too small
#set block(spacing: 0pt)
#set par(spacing: 0pt, leading: 0pt, linebreaks: "simple")
#set page(
  width: paper-width,
  height: if book.endless { auto } else { paper-height },
  margin: margins,
  binding: if calc.odd(book.before) == book.leftwards { left } else { right },
  fill: white,
  footer-descent: 6pt,
  footer: if book.numbered {
    context align(center, text(if book.large_print { 12pt } else { 9pt }, faint, str(book.before + here().page())))
  },
)
#set page(width: auto, height: auto, margin: 1pt, fill: none) if book.cropped

// Text that may break across lines even where it has no space.
#let unbroken = regex("[^ ]{50}")
#let breakable(words) = if words.contains(unbroken) { words.clusters().join("\u{200b}") } else { words }

// A user's text. Its first letter decides which way it runs, and so on which side its last mark stands.
#let leftwards = regex("^\\P{L}*[\\p{Hebrew}\\p{Arabic}]")
#let way-of(words) = if words.contains(leftwards) { rtl } else { ltr }
#let written(words) = text(dir: way-of(words), breakable(words))

// A box for the pupil to tick. On a key it is ticked, in the answer's colour, or it is dark and crossed.
#let tick-box(colour, key) = context {
  let pen(share) = calc.max(thinnest, share * text.size)
  let mark(paint, ..strokes) = place(left, curve(stroke: (paint: paint, thickness: pen(0.09), cap: "round"), ..strokes))
  let square = box.with(width: 0.72em, height: 0.72em, radius: 0.12em, stroke: pen(0.05) + faint)
  let (move, line) = (curve.move, curve.line)
  if colour != none {
    square(fill: rgb(colour).lighten(55%), mark(ink, move((20%, 52%)), line((42%, 75%)), line((80%, 25%))))
  } else if key {
    square(fill: alarm, mark(white, move((25%, 25%)), line((75%, 75%)), move((75%, 25%)), line((25%, 75%))))
  } else { square() }
}

#let lacks-a-word(sheet) = sheet.key and sheet.entries.any(entry => entry.colour == none)

#let header-of(leaf) = block(width: 100%, height: leaf.header * 1pt, {
  let labels = book.labels
  set text(if book.large_print { 16pt } else { 10pt }, faint)
  if leaf.panels.first().sheet.key {
    [#strong(labels.key) #h(1fr)]
    if leaf.panels.any(panel => lacks-a-word(panel.sheet)) [#tick-box(none, true) #labels.not_found]
  } else {
    let blank(width) = box(width: width, repeat("_", justify: false))
    [#labels.name #blank(5fr) #h(1fr) #labels.date #blank(2.5fr)]
  }
})

#let grid-of(sheet, plan) = {
  set text(dir: ltr)
  let (cell, size) = (plan.cell * 1pt, plan.letter * 1pt)
  let corner((row, column)) = (column * cell, row * cell)
  let middle((row, column)) = corner((row - 0.5, column - 0.5))
  let centred(position, radius, shape) = {
    let (x, y) = middle(position)
    place(dx: x - radius * cell, dy: y - radius * cell, shape(width: 2 * radius * cell, height: 2 * radius * cell))
  }
  let pen = calc.max(thinnest, calc.min(cell / 24, 1pt))
  let fitted(letters) = context {
    let shown = text(calc.min(size, calc.max(7pt, 2 * size / letters.clusters().len())), letters)
    // Two letters or one syllable, as in Tamil, may be wider than their cell, and would run into the next.
    let width = measure(shown).width
    if width > widest-letter * cell { scale(x: widest-letter * cell / width * 100%, reflow: true, shown) } else { shown }
  }
  // Equal tiles are laid out once, which makes stacks of them quicker than a grid.
  let tile(letters, paint) = block(width: cell, height: cell, align(center + horizon, {
    text(paint, if letters.len() > 1 { fitted(letters) } else { letters })
  }))
  // Without colour, the answers stand out because the other letters are pale.
  let fades = sheet.key and not plan.style.colour
  let tiles = sheet.cells.map(row => row.map(letters => tile(letters, if fades { pale } else { ink })))
  for answer in if fades { sheet.answers } else { () } {
    for (row, column) in answer.cells {
      tiles.at(row - 1).at(column - 1) = tile(sheet.cells.at(row - 1).at(column - 1), ink)
    }
  }
  let frame = if sheet.border.len() == 0 { (stroke: 1.3 * pen + ink, radius: calc.min(10pt, cell / 3)) }
  block(inset: rim * cell, clip: true, breakable: false, ..frame, {
    set align(top + left)
    let edges = sheet.border.map(((from, to)) => (curve.move(corner(from)), curve.line(corner(to))))
    place(curve(stroke: (paint: faint, thickness: pen, cap: "round"), ..edges.flatten()))
    for answer in sheet.answers {
      let colour = rgb(answer.colour)
      let (paint, fill) = if fades { (ink, none) } else { (colour.darken(40%), colour.transparentize(80%)) }
      for capsule in answer.capsules {
        place(polygon(fill: fill, stroke: (paint: paint, thickness: pen, join: "round"), ..capsule.map(middle)))
      }
      if not fades { centred(answer.cells.first(), answer.radius, ellipse.with(fill: colour.transparentize(72%))) }
    }
    for outline in sheet.near_misses {
      place(polygon(stroke: (paint: alarm, thickness: pen, dash: "dashed"), ..outline.map(middle)))
    }
    for position in sheet.odd_cells {
      centred(position, 0.46, ellipse.with(stroke: (paint: alarm, thickness: 1.8 * pen)))
    }
    for position in sheet.doubtful {
      centred(position, 0.46, rect.with(stroke: (paint: alarm, thickness: 1.3 * pen, dash: "densely-dotted")))
    }
    // The edge is a length, so that the smaller type of a cell with several letters stands on the row's baseline.
    let all = sheet.cells.flatten().join(default: "")
    let is-small = lower(all) == all and upper(all) != all
    set text(size, top-edge: size * if is-small { 0.58 } else { 0.71 }, bottom-edge: 0pt)
    stack(..tiles.map(row => stack(dir: ltr, ..row)))
  })
}

#let list-of(sheet, plan) = {
  let list = plan.list
  let boxes = plan.style.boxes or lacks-a-word(sheet)
  set text(list.size * 1pt, dir: if sheet.leftwards { rtl } else { ltr })
  let item(entry) = (
    {
      if boxes { box(width: box-width, tick-box(entry.colour, sheet.key) + "\u{2060}") }
      if entry.number != none [#h(1fr)#entry.number.#h(0.3em)]
    },
    {
      set text(if sheet.key and entry.colour == none { alarm } else { ink })
      if entry.word == none { written(entry.clue) } else if entry.clue == none { written(entry.word) } else {
        let both = [#strong(written(entry.word) + ":") #written(entry.clue)]
        par(hanging-indent: if entry.number == none { hang } else { 0pt }, both)
      }
    },
  )
  let column(entries, width) = grid(
    columns: (list.indent * 1pt, width),
    row-gutter: plan.style.spacing * 1em,
    align: start,
    ..entries.map(item).flatten(),
  )
  if plan.overleaf and not book.endless {
    columns(list.widths.len(), gutter: 0pt, column(sheet.entries, auto))
  } else {
    let parts = sheet.entries.chunks(list.rows).zip(list.widths).map(((part, width)) => column(part, width * 1pt))
    grid(columns: parts.len(), column-gutter: list.gutter * 1pt, ..parts)
  }
}

#let notes-of(sheet, style) = {
  set text(style.note * 1pt, faint)
  for note in (sheet.directions, ..sheet.notes).filter(note => note != none) { block(written(note)) }
  let stretched(mark) = align(center + bottom, text(2.6em, top-edge: 0.3em, mark))
  let blank(mark) = box(width: blank-width, height: blank-line, stretched(mark))
  sheet.blanks.map(word => box(word.clusters().map(blank).join())).join(text(spacing: 2 * blank-width, " "))
}

#let panel-of((sheet, plan)) = {
  let gap = v(plan.style.gap * 1pt)
  set align(center)
  if sheet.title != none { block(text(plan.title * 1pt, strong(written(sheet.title)))) + gap }
  grid-of(sheet, plan)
  if sheet.entries.len() > 0 { gap + list-of(sheet, plan) }
  if sheet.directions != none or sheet.notes.len() > 0 { gap + notes-of(sheet, plan.style) }
}

#for paragraphs in book.front {
  page(footer: none, for (spans, size, before, is_centred, indent) in paragraphs {
    set text(size * 1pt, dir: way-of(spans.map(array.first).join(default: "")), bottom-edge: 0.9em - prose-line)
    set align(if is_centred { center } else { start })
    block(width: 100%, inset: (top: before * 1pt), par(hanging-indent: indent * 1pt, for (words, bold, italic) in spans {
      set text(weight: "bold") if bold
      set text(style: "italic") if italic
      breakable(words)
    }))
  })
}

#for leaf in book.pages {
  pagebreak(weak: true)
  let (width, height) = leaf.room.map(side => side * 1pt)
  let body = {
    if leaf.header > 0 { header-of(leaf) }
    if leaf.panels.len() == 1 and leaf.across == 1 { panel-of(leaf.panels.first()) } else {
      grid(columns: (width,) * leaf.across, rows: height, gutter: key-gap, ..leaf.panels.map(panel-of))
    }
  }
  body
  // A picture is as tall as its paper, or taller if the list needs it.
  if book.endless and not book.cropped {
    context v(calc.max(0pt, leaf.header * 1pt + height - measure(body, width: width).height))
  }
}
#if book.blank_end { page(footer: none)[] }
