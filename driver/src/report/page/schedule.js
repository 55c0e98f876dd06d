// The schedule: a row for each pass, and beside them a graph. Its nodes are the passes, and each dialect is a
// band that runs from the pass that brings it to the one that removes it, as wide as its share of the ops.

const PASS_HEIGHT = 20;
const HEADING_HEIGHT = 52;
const LANE_WIDTH = 15;

const opCount = (stage) => sum(Object.values(stage.ops));
const milliseconds = (seconds) => `${(seconds * 1000).toFixed(seconds < 0.1 ? 1 : 0)} ms`;

function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

function graph(dialects) {
  const { stages } = report;
  const x = (lane) => LANE_WIDTH * (lane + 1);
  const y = (index) => HEADING_HEIGHT + PASS_HEIGHT * (index + 0.5);
  const color = (lane) => `hsl(${(210 + lane * 137) % 360} 60% 50%)`;
  const ops = (index, lane) => new Map(Object.entries(stages[index]?.ops ?? {})).get(dialects[lane]) ?? 0;
  const most = Math.max(...stages.map(opCount));
  const picture = shape("svg", { width: x(dialects.length), height: y(stages.length), role: "img" });
  dialects.forEach((dialect, lane) => {
    const transform = `translate(${x(lane) + 4} ${HEADING_HEIGHT - 2}) rotate(-90)`;
    picture.append(shape("text", { transform, fill: color(lane) }, dialect));
  });
  stages.forEach((_, index) => {
    const lanes = [...dialects.keys()];
    for (const lane of lanes.filter((lane) => ops(index, lane) > 0)) {
      const d = `M${x(lane)} ${y(index)}V${y(Math.min(index + 1, stages.length - 0.5))}`;
      const width = 1 + (LANE_WIDTH - 3) * Math.sqrt(ops(index, lane) / most);
      picture.append(shape("path", { d, stroke: color(lane), "stroke-width": width, opacity: 0.55 }));
    }
    const touched = lanes.filter((lane) => ops(index, lane) !== ops(index - 1, lane));
    if (touched.length === 0) return;
    picture.append(shape("path", { d: `M${x(touched[0])} ${y(index)}H${x(touched.at(-1))}`, stroke: "var(--faint)" }));
    for (const lane of touched) {
      const fill = ops(index, lane) > ops(index - 1, lane) ? color(lane) : "var(--paper)";
      picture.append(shape("circle", { cx: x(lane), cy: y(index), r: 3.2, fill, stroke: color(lane) }));
    }
  });
  return picture;
}

function passRow(stage, index, slowest) {
  const growth = index === 0 ? 0 : opCount(stage) - opCount(report.stages[index - 1]);
  const time = element("span", "time", stage.has_failed ? "failed" : index > 0 ? milliseconds(stage.seconds) : "");
  time.style.setProperty("--share", `${(100 * stage.seconds) / slowest}%`);
  const { written, removed } = stage.changes;
  const made = element(
    "div",
    ["pass", written[0] === written[1] && removed.length === 0 && "idle", stage.has_failed && "failed"],
    element("span", "", stage.name),
    time,
    element("span", "", grouped(opCount(stage))),
    element("span", "hint", growth === 0 ? "" : (growth > 0 ? "+" : "−") + grouped(Math.abs(growth))),
    element("span", "", element("span", "count")),
  );
  return Object.assign(made, { title: stage.reason, onclick: () => choose({ stage: index, tab: "ir" }) });
}

function scheduleView() {
  const dialects = [...new Set(report.stages.flatMap((stage) => Object.keys(stage.ops)))];
  const slowest = Math.max(...report.stages.map((stage) => stage.seconds));
  const rows = report.stages.map((stage, index) => passRow(stage, index, slowest));
  const titles = ["pass", "time", "ops", "change", "lit"].map((title) => element("span", "", title));
  const headings = element("div", "pass headings", ...titles);
  for (const each of [headings, ...rows]) {
    each.style.paddingLeft = `${LANE_WIDTH * (dialects.length + 1)}px`;
    each.style.height = `${each === headings ? HEADING_HEIGHT : PASS_HEIGHT}px`;
  }
  byId("schedule").append(headings, ...rows, graph(dialects));
  return (chosen) => {
    const counts = chosen.place === null ? [] : opsByStage(chosen.place);
    rows.forEach((each, index) => {
      each.classList.toggle("chosen", index === chosen.stage);
      each.querySelector(".count").textContent = counts[index] || "";
    });
    rows[chosen.stage].scrollIntoView({ block: "nearest" });
  };
}
