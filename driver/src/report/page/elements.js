// Makes elements. Strings become text nodes, and are never parsed as markup.

const ROW_HEIGHT = 18;

const byId = (id) => document.getElementById(id);
const grouped = (number) => number.toLocaleString("en");
const counted = (number, noun) => `${grouped(number)} ${noun}${number === 1 ? "" : noun.endsWith("s") ? "es" : "s"}`;

function element(tag, classes, ...children) {
  const made = document.createElement(tag);
  made.className = [classes].flat().filter(Boolean).join(" ");
  made.append(...children);
  return made;
}

function button(label, onclick) {
  return Object.assign(element("button", "", label), { onclick });
}

/** A list that has elements only for the rows in view, so that its length does not matter. */
class Rows {
  constructor(view) {
    this.view = view;
    this.content = view.appendChild(element("div", ""));
    this.items = [];
    view.addEventListener("scroll", () => this.draw());
    new ResizeObserver(() => this.draw()).observe(view);
  }

  /** Shows `render(item)` for each of `items`, and scrolls to the one at `focus` if it is out of view. */
  show(items, render, focus = -1) {
    Object.assign(this, { items, render });
    this.content.style.cssText = `height: ${items.length * ROW_HEIGHT}px`;
    const { scrollTop, clientHeight } = this.view;
    const top = focus * ROW_HEIGHT;
    if (focus >= 0 && (top < scrollTop || top + ROW_HEIGHT > scrollTop + clientHeight)) {
      this.view.scrollTop = top - clientHeight / 3;
    }
    this.draw();
  }

  draw() {
    const first = Math.floor(this.view.scrollTop / ROW_HEIGHT);
    const shown = this.items.slice(first, first + Math.ceil(this.view.clientHeight / ROW_HEIGHT) + 1);
    this.content.style.paddingTop = `${first * ROW_HEIGHT}px`;
    this.content.style.lineHeight = `${ROW_HEIGHT}px`;
    this.content.replaceChildren(...shown.map((item) => this.render(item)));
  }
}

function row(classes, gutter, onclick, ...children) {
  const made = element("div", ["row", onclick && "choosable", ...classes], element("span", "gutter", gutter), ...children);
  return Object.assign(made, { onclick });
}
