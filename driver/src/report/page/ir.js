// The symbols after the chosen pass, and the IR of one of them.

const SIGNS = { added: "+", removed: "−", "": "" };

/** The symbols to offer: the program's before the library's, and of each the changed ones first. */
function symbolsFor(chosen) {
  const [before, after] = [listingsAfter(chosen.stage - 1), listingsAfter(chosen.stage)];
  const wanted = byId("search").value.toLowerCase();
  const symbols = [...new Set([...after.keys(), ...before.keys()])].map((name) => {
    const [old, now] = [before.get(name), after.get(name)];
    const change = old === now || chosen.stage === 0 ? "" : !old ? "added" : !now ? "removed" : "changed";
    const [had, has] = [old, now].map((listing) => (listing && chosen.place !== null ? opsAt(chosen.place, listing) : 0));
    const rank = (has ? 0 : 4) + ((now ?? old).places.length > 0 ? 0 : 2) + (change ? 0 : 1);
    return { name, old, now, change, had, has, rank };
  });
  return symbols
    .filter(({ name, had, has }) => name.toLowerCase().includes(wanted) && (chosen.place === null || had || has))
    .sort((a, b) => a.rank - b.rank || b.has - a.has);
}

function describeStage({ name, summary, reason }) {
  byId("stage").replaceChildren(element("b", "", name), ` ${summary} `, element("span", "hint", reason && `(${reason})`));
}

function describeScope(chosen, symbols) {
  if (chosen.place === null) {
    const changed = symbols.filter((symbol) => symbol.change).length;
    byId("scope").replaceChildren(`${counted(symbols.length, "symbol")}, ${grouped(changed)} changed`);
  } else {
    const ops = counted(sum(symbols.map((symbol) => symbol.has)), "op");
    byId("scope").replaceChildren(`${ops} of line ${places[chosen.place].line} `, button("show all", () => choose({ place: null })));
  }
}

function irView() {
  const [symbolRows, irRows] = [new Rows(byId("symbols")), new Rows(byId("ir"))];
  byId("search").oninput = byId("shows-diff").onchange = () => choose({});
  let latest;
  return async (chosen) => {
    latest = chosen;
    const symbols = symbolsFor(chosen);
    const at = Math.max(0, symbols.findIndex(({ name, has }) => name === chosen.symbol && (has || !symbols[0].has || chosen.isPinned)));
    const shown = symbols[at];
    describeStage(report.stages[chosen.stage]);
    describeScope(chosen, symbols);
    const symbolRow = ({ name, change, has }) =>
      row([name === shown.name && "chosen"], change, () => choose({ symbol: name, isPinned: true }), name, element("span", "count", has || ""));
    symbolRows.show(symbols, symbolRow, at);

    const showsDiff = byId("shows-diff").checked && shown?.change;
    const [before, after] = await Promise.all([showsDiff && shown.old, shown?.now].map(linesOf));
    if (latest !== chosen) return;
    const lines = showsDiff ? diff(before, after) : after;
    const isLit = (line) => line.places.includes(chosen.place);
    const irRow = (line) => {
      const onclick = line.places.length > 0 ? () => choose({ place: line.places[0], symbol: shown.name, isPinned: true, line: lines.indexOf(line) }) : null;
      return row([line.change, isLit(line) && "lit"], SIGNS[line.change ?? ""], onclick, line.text);
    };
    const firsts = [(line) => isLit(line) && line.change !== "removed", isLit, (line) => line.change].map((test) => lines.findIndex(test));
    irRows.show(lines, irRow, chosen.line ?? firsts.find((first) => first >= 0) ?? 0);
  };
}
