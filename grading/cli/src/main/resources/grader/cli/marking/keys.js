// Which key or click does what, and the start of the page.
const keys = {
  j: () => moveCursor(cursor + 1),
  k: () => moveCursor(cursor - 1),
  PageDown: () => moveCursor(cursor + 25),
  PageUp: () => moveCursor(cursor - 25),
  Home: () => moveCursor(0),
  End: () => moveCursor(rows.length),
  f: () => goToFile(1),
  F: () => goToFile(-1),
  n: () => go(1),
  p: () => go(-1),
  u: () => go(1, (one, asked) => pointsOf(one, asked) === undefined),
  q: () => actions.question((questions.indexOf(question) + 1) % questions.length),
  "/": () => typeIn(byId("search")),
  g: () => typeIn(byId("points")),
  a: actions.full,
  c: () => openEditor(),
  r: () => openEditor(undefined, -1),
  l: () => byId("remarks").querySelector("button")?.focus(),
  e: () => actions.edit(lastCommentHere()),
  x: () => actions.remove(lastCommentHere()),
  z: undo,
  m: () => changeView({ mode: settings.mode === "question" ? "student" : "question" }),
  h: () => changeView({ hidden: !settings.hidden }),
  s: save,
  o: actions.open,
  w: askWho,
  "?": actions.help,
};
const ARROWS = { ArrowDown: "j", ArrowUp: "k", ArrowRight: "n", ArrowLeft: "p" };

function onKeyInField(event) {
  if (event.key === "Escape") {
    closeEditor();
    backToCode();
    drawMark();
  } else if (event.key === "Enter" && event.target === byId("text") && !event.shiftKey && !event.isComposing) {
    event.preventDefault();
    editor.requestSubmit();
  } else if (event.key === "Enter" && event.target === byId("search") && listed.length) {
    backToCode();
    show(listed[0], question);
  }
}

function onKey(event) {
  if (document.querySelector("dialog[open]") || event.ctrlKey || event.metaKey || event.altKey) {
    return;
  }
  if (event.key === "Escape" || event.target.matches("textarea, select, input:not([type=checkbox])")) {
    return onKeyInField(event);
  }
  // On a French keyboard the digits need Shift, so their place counts as well.
  const known = keys[ARROWS[event.key] ?? event.key];
  const digit = /^[1-9]$/.test(event.key) ? event.key : event.code.match(/^Digit([1-9])$/)?.[1];
  if (known || digit) {
    event.preventDefault();
    closeEditor();
    backToCode();
    (known ?? (() => applyRemark(digit - 1)))();
  }
}

function onClick({ target }) {
  const button = target.closest("[data-do]");
  const row = target.closest("[data-row]");
  if (button || row) {
    closeEditor();
    backToCode();
    if (row) {
      moveCursor(Number(row.dataset.row));
    }
    actions[button?.dataset.do]?.(Number(button.dataset.on));
  }
}

if (submissions.length) {
  addEventListener("keydown", onKey);
  addEventListener("click", onClick);
  byId("code").addEventListener("dblclick", ({ target }) => target.closest("pre") && openEditor());
  byId("search").addEventListener("input", drawList);
  byId("mode").addEventListener("change", ({ target }) => changeView({ mode: target.value }));
  byId("hidden").addEventListener("change", ({ target }) => changeView({ hidden: target.checked }));
  // Another tab of the same page.
  addEventListener("storage", ({ key }) => key?.startsWith(DRAFT) && takeDraft(recall(key)) && drawMark());
  addEventListener("beforeunload", event => !storageWorks && ownDrafts().some(one => !one.saved) && event.preventDefault());
  drawAll();
  backToCode();
  if (!settings.marker) {
    askWho();
  }
} else {
  warn(say("nobody"));
}
