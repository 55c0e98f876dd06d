// Holds what the user has chosen, and has each view show it.

const TABS = {
  ir: "IR",
  classes: `Classes (${report.classes.filter((entry) => !entry.is_of_library).length})`,
  rewrites: `Rewrites (${report.rewrites.length})`,
  remarks: `Remarks (${report.remarks.length})`,
};

function tabsView() {
  const buttons = Object.entries(TABS).map(([tab, label]) => [tab, button(label, () => choose({ tab }))]);
  byId("tabs").append(...buttons.map(([, made]) => made));
  return (chosen) => {
    for (const [tab, made] of buttons) {
      made.setAttribute("aria-pressed", tab === chosen.tab);
      byId(`tab-${tab}`).hidden = tab !== chosen.tab;
    }
  };
}

const views = [
  tabsView(),
  scheduleView(),
  sourceView(),
  irView(),
  messagesView("rewrites", report.rewrites, "eqsat replaced none of the program's ops, or did not run."),
  messagesView("remarks", report.remarks, "No pass had anything to say."),
];
let choice = { stage: 0, place: null, symbol: null, tab: "ir" };

/** `isPinned` and `line` are about one click, and do not outlast it. */
async function choose(changes) {
  const chosen = (choice = { ...choice, isPinned: false, line: null, ...changes });
  document.body.ariaBusy = true;
  await Promise.all(views.map((show) => show(chosen)));
  document.body.ariaBusy = choice !== chosen;
}

document.addEventListener("keydown", (event) => {
  const stage = choice.stage + { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!report.stages[stage] || event.target.matches("select")) return;
  event.preventDefault();
  choose({ stage });
});

const seconds = sum(report.stages.map((stage) => stage.seconds));
const [firstCount, lastCount] = [0, -1].map((at) => grouped(opCount(report.stages.at(at))));
const hasFailed = report.remarks.some((message) => message.severity === "error");
byId("title").textContent = report.title;
document.title = `${report.title} · Terrace`;
byId("totals").replaceChildren(
  `${counted(report.stages.length - 1, "pass")} in ${milliseconds(seconds)}, from ${firstCount} to ${lastCount} ops. `,
  hasFailed ? element("b", "error", "The pipeline failed.") : "Choose a source line to follow its ops.",
);
showClasses();
await choose(hasFailed ? { stage: report.stages.length - 1, tab: "remarks" } : {});
