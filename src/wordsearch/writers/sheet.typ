// The layout of every sheet. All that a user wrote arrives as data, and is never read as markup.
#let book = json(bytes(sys.inputs.book))

#let (paper-width, paper-height) = book.paper.map(side => side * 1pt)
#let margin = if book.cropped { 8pt } else { 46pt }
#let room = (width: paper-width - 2 * margin, height: paper-height - 2 * margin)
#let (ink, faint, alarm) = (luma(20), luma(95), rgb("#c01818"))
#let gap = if book.cropped { 12pt } else { 24pt }
#let (largest-title, largest-cell, largest-list) = if book.cropped { (14, 24pt, 10) } else { (26, 56pt, 16) }
#let rim = 0.16 // between the letters and their frame, in cells
#let widest-letter = 0.84 // in cells
#let (line-pitch, box-width, column-gap) = (1.65, 1.25, 2.2) // of the list, in sizes of its type

#set document(title: book.title)
#set text(
  font: ("Noto Sans", "Arial", "Liberation Sans", "Helvetica", "DejaVu Sans", "DejaVu Sans Mono"),
  fill: ink,
  ligatures: false,
  overhang: false,
  cjk-latin-spacing: none, // it would read as a space
)
#set block(spacing: 0pt)
#set par(spacing: 0pt)
#set page(
  width: paper-width,
  height: if book.endless { auto } else { paper-height },
  margin: margin,
  fill: white,
  footer: if book.numbered { context align(center, text(9pt, faint, str(book.before + here().page()))) },
)

// Text that may break across lines even where it has no space.
#let unbroken = regex("[^ ]{50}")
#let breakable(words) = if words.contains(unbroken) { words.clusters().join("\u{200b}") } else { words }

// A user's text. Its first letter decides which way it runs, and so on which side its last mark stands.
#let leftwards = regex("^\\P{L}*[\\p{Hebrew}\\p{Arabic}]")
#let written(words) = if words.contains(leftwards) { text(dir: rtl, breakable(words)) } else { breakable(words) }

// A box for the pupil to tick. On a key it is ticked, in the answer's colour, or it is dark and crossed.
#let tick-box(colour, key) = {
  let mark(paint, ..strokes) = place(curve(stroke: (paint: paint, thickness: 0.09em, cap: "round"), ..strokes))
  let square = box.with(width: 0.72em, height: 0.72em, radius: 0.12em, stroke: 0.05em + faint)
  let (move, line) = (curve.move, curve.line)
  if colour != none {
    square(fill: rgb(colour).lighten(55%), mark(ink, move((20%, 52%)), line((42%, 75%)), line((80%, 25%))))
  } else if key {
    square(fill: alarm, mark(white, move((25%, 25%)), line((75%, 75%)), move((75%, 25%)), line((25%, 75%))))
  } else { square() }
}

#let heading-of(sheet) = block(width: room.width, {
  if not book.cropped {
    set text(10pt, faint)
    if sheet.key {
      [*Answer key* #h(1fr)]
      if sheet.words.any(word => word.colour == none) [#tick-box(none, true) not found]
    } else [Name: #("_" * 44) #h(1fr) Date: #("_" * 22)]
    v(gap)
  }
  if sheet.title != none {
    let title = text(weight: "bold", written(sheet.title))
    let fitting = 0.98 * room.width / calc.max(1pt, measure(text(1pt, title)).width)
    align(center, text(calc.clamp(fitting, 12, largest-title) * 1pt, title))
    v(gap)
  }
})

#let grid-of(sheet, cell) = {
  let corner((row, column)) = (column * cell, row * cell)
  let middle((row, column)) = corner((row - 0.5, column - 0.5))
  let centred(position, radius, shape) = {
    let (x, y) = middle(position)
    place(dx: x - radius * cell, dy: y - radius * cell, shape(width: 2 * radius * cell, height: 2 * radius * cell))
  }
  let pen = calc.clamp(cell / 24pt, 0.3, 1) * 1pt
  // Equal tiles are laid out once, which makes stacks of them quicker than a grid.
  let broad = sheet.broad
  // Small cells give more of themselves to their letter.
  let size = calc.min(0.66 * cell, 0.5 * cell + 2.2pt)
  let fitted(letters) = context {
    let shown = text(size / if letters in broad { 0.68 * broad.at(letters) } else { 1 }, letters)
    // One syllable, as in Tamil, may be wider than its cell, and would run into the next.
    let width = measure(shown).width
    if width > widest-letter * cell { scale(x: widest-letter * cell / width * 100%, reflow: true, shown) } else { shown }
  }
  let tile(letters) = block(width: cell, height: cell, align(center + horizon, {
    if letters.len() > 1 { fitted(letters) } else { letters }
  }))
  let frame = if sheet.border.len() == 0 { (stroke: 1.3 * pen + ink, radius: calc.min(10pt, cell / 3)) }
  block(inset: rim * cell, clip: true, breakable: false, ..frame, {
    set align(top + left)
    let edges = sheet.border.map(((from, to)) => (curve.move(corner(from)), curve.line(corner(to))))
    place(curve(stroke: (paint: faint, thickness: pen, cap: "round"), ..edges.flatten()))
    for answer in sheet.answers {
      let colour = rgb(answer.colour)
      let outline = (paint: colour.darken(40%), thickness: pen, join: "round")
      for capsule in answer.capsules {
        place(polygon(fill: colour.transparentize(80%), stroke: outline, ..capsule.map(middle)))
      }
      centred(answer.start, answer.radius, ellipse.with(fill: colour.transparentize(72%)))
    }
    for position in sheet.doubtful {
      centred(position, 0.46, rect.with(stroke: (paint: alarm, thickness: 1.3 * pen, dash: "densely-dotted")))
    }
    // The edge is a length, so that the smaller type of a cell with several letters stands on the row's baseline.
    set text(size, top-edge: size * if sheet.lower { 0.58 } else { 0.71 })
    stack(..sheet.cells.map(tile).chunks(sheet.columns).map(row => stack(dir: ltr, ..row)))
  })
}

#let list-of(sheet, plan) = {
  set text(plan.size, top-edge: 0.72em)
  let entry(word) = (
    tick-box(word.colour, sheet.key),
    text(if sheet.key and word.colour == none { alarm } else { ink }, written(word.text)),
  )
  grid(
    columns: (box-width * 1em, auto) * plan.columns,
    column-gutter: (0pt, plan.gutter) * plan.columns,
    row-gutter: (line-pitch - 0.72) * 1em,
    align: left,
    ..sheet.words.map(entry).flatten(),
  )
}

// Share this height between the grid and the list.
#let plan-of(sheet, height) = {
  let count = sheet.words.len()
  let widest = box-width + measure(text(1pt, stack(..sheet.words.map(word => [#word.text])))).width / 1pt
  let cell-within(height) = calc.min(
    largest-cell,
    room.width / (sheet.columns + 2 * rim),
    height / (sheet.rows + 2 * rim),
  )
  let plan-at(points) = {
    let size = points * 1pt
    let fitting = calc.floor((room.width / size + column-gap) / (widest + column-gap))
    let rows = calc.ceil(calc.max(1, count) / calc.clamp(fitting, 1, calc.max(5, calc.ceil(count / 12))))
    let columns = calc.ceil(calc.max(1, count) / rows)
    let cell = cell-within(if book.cropped { 2 * height } else { height - gap - rows * line-pitch * size })
    let spare = (cell * sheet.columns - columns * widest * size) / calc.max(1, columns - 1)
    let gutter = calc.clamp(spare / size, column-gap, 5) * size
    (size: size, columns: columns, cell: cell, gutter: gutter, wraps: fitting < 1)
  }
  // The largest type that is no larger than the grid's own, or of a modest size at little cost to the grid.
  let suits(plan) = {
    let kept = plan.cell / cell-within(height)
    plan.size <= 0.62 * plan.cell or plan.size <= 12pt and kept >= 0.9 or plan.size <= 9pt and kept >= 0.8
  }
  let plan = range(largest-list, 6, step: -1).map(plan-at).find(plan => suits(plan) and not plan.wraps)
  // Failing that, the list runs on overleaf.
  if plan == none { plan-at(10) + (cell: cell-within(0.85 * height)) } else { plan }
}

#for sheet in book.pages {
  pagebreak(weak: true)
  context {
    let head = heading-of(sheet)
    let foot = if sheet.note != none {
      block(width: room.width, inset: (top: gap), align(center, text(10pt, faint, breakable(sheet.note))))
    }
    let plan = plan-of(sheet, calc.max(room.height / 2, room.height - measure(head + foot).height))
    let body = {
      head
      align(center, grid-of(sheet, plan.cell))
      if sheet.words.len() > 0 { v(gap) + align(center, list-of(sheet, plan)) }
      foot
    }
    body
    // A picture is as tall as its paper, or taller if the list needs it.
    if book.endless and not book.cropped { v(calc.max(0pt, room.height - measure(body, width: room.width).height)) }
  }
}
