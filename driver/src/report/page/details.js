// The tabs of classes, rewrites and remarks.

const MESSAGES_AT_ONCE = 300;

function placeButton(place, more = {}) {
  if (place === null) return "";
  return button(`${places[place].file.name.split("/").at(-1)}:${places[place].line}`, () => choose({ place, ...more }));
}

function table({ rows, numbers }) {
  const cell = (tag) => (text, column) => element(tag, column < numbers && "number", text);
  const made = element("table", "code");
  rows.forEach((cells, at) => made.append(element("tr", "", ...cells.map(cell(at === 0 ? "th" : "td")))));
  return made;
}

function classEntry(entry) {
  const parents = [...entry.bases, ...entry.implements].join(", ");
  const title = [`${entry.kind} `, element("b", "", entry.name), element("span", "hint", parents && ` (${parents})`)];
  const made = element("details", "class", element("summary", "", ...title, " ", placeButton(entry.place)));
  // The last line of a summary is the size.
  const summary = report.has_layouts || entry.kind !== "class" ? entry.summary : entry.summary.slice(0, -1);
  const fill = () => made.append(...summary.map((line) => element("p", "", line)), ...entry.tables.map(table));
  made.addEventListener("toggle", fill, { once: true });
  return made;
}

/** Each class under its first base that is among `classes`. */
function classTree(classes) {
  const root = element("div", "");
  const derived = new Map(classes.map((entry) => [entry.name, element("div", "derived")]));
  for (const entry of classes) {
    const base = entry.bases.find((name) => derived.has(name));
    (derived.get(base) ?? root).append(classEntry(entry), derived.get(entry.name));
  }
  return root;
}

function showClasses() {
  const view = byId("tab-classes");
  const [own, library] = [false, true].map((wanted) => report.classes.filter((entry) => entry.is_of_library === wanted));
  if (!report.has_layouts) view.append(element("p", "hint", "The pipeline stopped before classes got their layouts."));
  else if (own.length === 0) view.append(element("p", "hint", "The program has no classes of its own."));
  view.append(classTree(own));
  if (library.length > 0) {
    view.append(element("details", "class", element("summary", "hint", "The library's classes"), classTree(library)));
  }
}

function messageEntry({ stage, severity, place, text, notes }) {
  const there = { stage: stage ?? report.stages.length - 1, tab: "ir" };
  const pass = stage === null ? [] : [" (", button(report.stages[stage].name, () => choose({ place, ...there })), ")"];
  const words = element("span", severity, severity === "remark" ? text : `${severity}: ${text}`);
  return element("div", "message", placeButton(place, there), " ", words, ...pass, ...notes.map((note) => element("div", "code", note)));
}

/** Lists the messages about the chosen line, or all. */
function messagesView(tab, messages, none) {
  const view = byId(`tab-${tab}`);
  const addFrom = (shown, first) => {
    const rest = first + MESSAGES_AT_ONCE;
    view.append(...shown.slice(first, rest).map(messageEntry));
    if (rest >= shown.length) return;
    const more = view.appendChild(button(`${grouped(shown.length - rest)} more`, () => (more.remove(), addFrom(shown, rest))));
  };
  return (chosen) => {
    if (chosen.tab !== tab) return;
    const shown = messages.filter(({ place }) => chosen.place === null || place === chosen.place);
    view.replaceChildren();
    if (messages.length === 0) view.append(element("p", "hint", none));
    else if (chosen.place !== null) {
      const scope = `${grouped(shown.length)} at line ${places[chosen.place].line} `;
      view.append(element("p", "hint", scope, button("show all", () => choose({ place: null }))));
    }
    addFrom(shown, 0);
  };
}
