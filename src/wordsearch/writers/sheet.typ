// The layout of every sheet. All that a user wrote arrives as data, and is never read as markup.
#let book = json(bytes(sys.inputs.book))

#let (paper-width, paper-height) = book.paper.map(side => side * 1pt)
#let margin = if book.cropped { 8pt } else { 46pt }
#let room = (width: paper-width - 2 * margin, height: paper-height - 2 * margin)
#let (ink, faint) = (luma(20), luma(105))
#let gap = 20pt
#let largest-cell = if book.cropped { 26pt } else { 52pt }
#let list-sizes = if book.cropped { (10pt,) } else { (16pt, 14pt, 13pt, 12pt, 11pt, 10pt, 9pt, 8pt, 7pt) }

#set document(title: book.title)
#set text(
  font: ("Noto Sans", "Arial", "Liberation Sans", "Helvetica", "DejaVu Sans", "DejaVu Sans Mono"),
  fill: ink,
  ligatures: false,
  overhang: false,
)
#set block(spacing: 0pt)
#set par(spacing: 0pt)
#set page(
  width: paper-width,
  height: if book.endless { auto } else { paper-height },
  margin: margin,
  fill: white,
  footer: if book.pages.len() > 1 { context align(center, text(9pt, faint, counter(page).display())) },
)

#let heading-of(sheet) = {
  if not book.cropped {
    set text(10pt, faint)
    let blank(length) = box(width: length, line(length: 100%, stroke: 0.5pt + faint))
    if sheet.key [*Answer key*] else [Name #blank(220pt) #h(1fr) Date #blank(110pt)]
    v(26pt)
  }
  let title = if sheet.number == none { sheet.title } else if sheet.title == none [Puzzle #sheet.number] else [
    #sheet.number. #sheet.title
  ]
  if title == none and not book.cropped { title = "Word search" }
  if title != none {
    let title = text(weight: "bold", title)
    let size = calc.clamp(room.width / measure(text(1pt, title)).width * 0.98, 12, if book.cropped { 14 } else { 24 })
    align(center, text(size * 1pt, title))
    v(gap)
  }
}

#let grid-of(sheet, cell) = {
  let middle((row, column)) = ((column - 0.5) * cell, (row - 0.5) * cell)
  let corner((row, column)) = (column * cell, row * cell)
  let centred(position, radius, shape) = {
    let (x, y) = middle(position)
    place(dx: x - radius * cell, dy: y - radius * cell, shape(width: 2 * radius * cell, height: 2 * radius * cell))
  }
  let pen = calc.min(1.3pt, cell / 18)
  let shaped = sheet.border.len() > 0
  let rim = cell * 0.16
  let letters = if sheet.broad.len() == 0 { sheet.cells } else {
    sheet.cells.map(letters => text(1em / calc.max(1, 0.68 * sheet.broad.at(letters, default: 1)), letters))
  }
  let frame = if not shaped { (stroke: pen + ink, radius: calc.min(10pt, cell / 3)) }
  block(inset: rim, clip: true, breakable: false, ..frame, {
    set align(top + left)
    if shaped {
      let strokes = sheet.border.map(((from, to)) => (curve.move(corner(from)), curve.line(corner(to))))
      place(curve(stroke: (paint: faint, thickness: pen * 0.7, cap: "round"), ..strokes.flatten()))
    }
    for answer in sheet.answers {
      let colour = rgb(answer.colour)
      let style = (fill: colour.transparentize(80%), stroke: (paint: colour.darken(35%), thickness: pen * 0.7, join: "round"))
      for capsule in answer.capsules { place(polygon(..style, ..capsule.map(middle))) }
      centred(answer.start, book.radius, ellipse.with(fill: colour.transparentize(72%)))
    }
    for position in sheet.doubtful {
      centred(position, 0.46, rect.with(stroke: (paint: red.darken(20%), thickness: pen, dash: "densely-dotted")))
    }
    set text(cell * 0.56, top-edge: if sheet.lower { 0.58em } else { 0.71em })
    grid(columns: (cell,) * sheet.columns, rows: cell, align: center + horizon, ..letters)
  })
}

// A box for the pupil to tick. On a key it has the answer's colour, or a cross.
#let tick-box(word, key) = {
  let side = 0.72em
  let mark(..strokes) = place(curve(stroke: (paint: ink, thickness: 0.085em, cap: "round", join: "round"), ..strokes))
  let fill = if word.colour != none { rgb(word.colour).lighten(55%) }
  box(width: side, height: side, radius: 0.12em, stroke: 0.05em + faint, fill: fill, if word.colour != none {
    mark(curve.move((20%, 52%)), curve.line((42%, 75%)), curve.line((80%, 25%)))
  } else if key {
    mark(curve.move((22%, 22%)), curve.line((78%, 78%)), curve.move((78%, 22%)), curve.line((22%, 78%)))
  })
}

// The list's measures, in sizes of its type.
#let (line-pitch, box-width, column-gap) = (1.65, 1.25, 2.2)

#let list-of(sheet, plan) = {
  set text(plan.size, top-edge: 0.72em)
  let entry(word) = (
    tick-box(word, sheet.key),
    if sheet.key and word.colour == none { strike(text(faint, word.text)) } else { word.text },
  )
  let entries = range(plan.rows).map(row => range(plan.columns).map(column => {
    let word = sheet.words.at(column * plan.rows + row, default: none)
    if word == none { (none, none) } else { entry(word) }
  }))
  grid(
    columns: (box-width * 1em, auto) * plan.columns,
    column-gutter: (0pt, plan.gap) * plan.columns,
    row-gutter: (line-pitch - 0.72) * 1em,
    align: left,
    ..entries.flatten(),
  )
}

// The largest type for the list that leaves the grid's letters no smaller. A list too long for that runs on overleaf.
#let plan-of(sheet, height) = {
  let count = sheet.words.len()
  let widest = measure(text(1pt, stack(..sheet.words.map(word => [#word.text])))).width / 1pt + box-width
  let cell-within(height) = calc.min(largest-cell, room.width / (sheet.columns + 0.4), height / (sheet.rows + 0.4))
  let plans = list-sizes.map(size => {
    let most = calc.clamp(calc.floor((room.width / size + column-gap) / (widest + column-gap)), 1, calc.max(5, calc.ceil(count / 12)))
    let rows = calc.max(1, calc.ceil(count / most))
    let columns = calc.max(1, calc.ceil(count / rows))
    let cell = cell-within(if book.cropped { 2 * height } else { height - gap - rows * line-pitch * size })
    let spare = calc.min(room.width, cell * sheet.columns) - columns * widest * size
    (size: size, rows: rows, columns: columns, cell: cell, gap: calc.clamp(spare / calc.max(1, columns - 1) / size, column-gap, 5) * size)
  })
  let fitting = plans.filter(plan => widest * plan.size <= room.width)
  let plan = fitting.find(plan => plan.cell * 0.5 >= plan.size)
  if plan == none { plan = plans.last() }
  if plan.cell < calc.min(11pt, 0.7 * cell-within(height)) {
    plan = plans.at(calc.min(5, plans.len() - 1)) + (cell: cell-within(height * 0.85))
  }
  plan
}

#for sheet in book.pages {
  pagebreak(weak: true)
  context {
    let head = block(width: room.width, heading-of(sheet))
    let foot = if sheet.note != none { block(width: room.width, inset: (top: gap), align(center, text(10pt, faint, sheet.note))) }
    let plan = plan-of(sheet, room.height - measure(head).height - measure(foot).height)
    let body = {
      head
      align(center, grid-of(sheet, plan.cell))
      if sheet.words.len() > 0 { v(gap * 1.2); align(center, list-of(sheet, plan)) }
      foot
    }
    body
    if book.endless and not book.cropped { v(calc.max(0pt, room.height - measure(body, width: room.width).height)) }
  }
}
