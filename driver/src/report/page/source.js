// The source, in which a line can be chosen.

function sourceLines(file) {
  if (!file) return [];
  // Of a file that was only named, all that is known is which lines have ops.
  if (file.text === null) return file.lines.map(([number, place]) => ({ number, place, text: "(this file was not read)" }));
  const placeOf = new Map(file.lines);
  return file.text.replace(/\r?\n$|\r$/, "").split(/\r\n|\r|\n/).map((text, at) => ({ number: at + 1, place: placeOf.get(at + 1), text }));
}

function sourceView() {
  const rows = new Rows(byId("source"));
  const files = byId("files");
  files.append(...report.files.map((file) => new Option(file.name)));
  files.onchange = () => choose({ place: null });
  return (chosen) => {
    if (chosen.place !== null) files.selectedIndex = report.files.indexOf(places[chosen.place].file);
    const lines = sourceLines(report.files[files.selectedIndex]);
    const render = ({ number, place, text }) => {
      const isChosen = place === chosen.place;
      const onclick = place === undefined ? null : () => choose({ place: isChosen ? null : place });
      return row([isChosen && "lit", !onclick && "idle"], `${number}`, onclick, text);
    };
    rows.show(lines, render, lines.findIndex((line) => line.place === chosen.place));
  };
}
