// The marking key.

#import "parts.typ": indent, masthead, piece, problem-heading, step-prompt
#import "prose.typ": picture, prose, rule

#let opening(exam, version) = {
  masthead(exam, version, [*Marking key* #h(0.3em) · #h(0.3em) Seed #exam.seed])
  [This key is for the papers whose pages say _Version #version.name, #{version.code}_. Accept any
    value in the range given, ends included, or an exact form of the answer. Give a part its marks
    if it follows rightly from an earlier wrong answer. A right result earns the marks of the working
    that leads to it.]
}

#let verdict(step) = block(width: 100%, fill: luma(238), inset: 0.55em, spacing: 0.8em, grid(
  columns: (auto, 1fr),
  column-gutter: 1em,
  row-gutter: 0.6em,
  strong[Answer], strong(prose(step.answer)),
  ..if step.accepted != none { ([Accept], step.accepted) },
))

// Short values stand in two columns.
#let mistakes(step, large) = {
  set text(0.88em)
  let rows = step.mistakes.map(((value, name)) => (prose(value), name))
  let short = step.mistakes.all(((value, _)) => type(value) == str and value.len() < 12)
  let pairs = if short and rows.len() > 2 and not large { 2 } else { 1 }
  let depth = calc.ceil(rows.len() / pairs)
  let cells = range(depth).map(row => range(pairs).map(pair => (
    rows.at(pair * depth + row, default: (none, none))
  )))
  let wide = step.mistakes.any(((value, _)) => type(value) == str and value.len() > 50)
  table(
    columns: (if wide or (large and not short) { 1.3fr } else { auto }, 1fr) * pairs,
    align: (x, _) => if calc.even(x) and short { right } else { left },
    inset: (x: 0.55em, y: 0.3em),
    stroke: (_, y) => if y == 0 { (bottom: rule) },
    table.header(..(emph[If they wrote], emph[They probably]) * pairs),
    ..cells.flatten(),
  )
}

#let problem(exam, problem) = {
  let large = exam.options.large_print
  (piece(problem-heading(problem, title: problem.title) + prose(problem.statement)),)
  for step in problem.steps {
    (piece(step-prompt(step) + pad(left: indent, bottom: 0.5em, {
      set par(justify: false)
      if step.options != () { enum(numbering: "A.", ..step.options.map(prose)) }
      verdict(step)
      prose(step.working)
      if step.mistakes != () { mistakes(step, large) }
    })),)
  }
  let (per-row, width) = if large { (1, 70%) } else { (3, 32%) }
  let drawings = problem.figures.map(drawing => picture(drawing, 100%))
  let shown = calc.min(per-row, calc.max(drawings.len(), 1))
  (piece(prose(problem.conclusion) + align(center, grid(
    columns: (width,) * shown,
    gutter: 2%,
    ..drawings,
  ))),)
}
