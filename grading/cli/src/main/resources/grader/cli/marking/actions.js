// What the marker can do, from the keyboard or with the mouse.
const editor = byId("editor");
const undoable = [];
/** The position, among this marker's comments, of the one in the editor. */
let edited = null;

const backToCode = () => byId("code").focus({ preventScroll: true });
const ownComments = () => ownMark(submission, question).comments;
const lastCommentHere = () => ownComments().findLastIndex(comment => comment.text && rowAt(comment) === cursor);
const commentHere = (text, points) => {
  const { file, line, code } = rows[cursor];
  return { file, line, code: code.trim(), text, points };
};

function typeIn(field) {
  field.focus();
  field.select();
}

function change(edit) {
  warn(storageWorks ? "" : say("noStorage"));
  editMark(submission, question, edit);
  drawMark();
}

/** Called once before an action, however many keystrokes it takes. */
function beforeChange() {
  undoable.push([submission, question, structuredClone(ownMark(submission, question))]);
}

function undo() {
  if (undoable.length) {
    const [marked, asked, before] = undoable.pop();
    editMark(marked, asked, mark => Object.assign(mark, { start: startOf(before), comments: before.comments }), before.work);
    show(marked, asked);
  }
}

/** Every pair of a submission and a question, in the order in which the chosen mode visits them. */
function steps() {
  return settings.mode === "question"
    ? questions.flatMap(asked => listed.map(one => [one, asked]))
    : listed.flatMap(one => questions.map(asked => [one, asked]));
}

function go(direction, wanted = () => true) {
  const order = direction > 0 ? steps() : steps().reverse();
  const here = order.findIndex(([one, asked]) => one === submission && asked === question);
  const next = [...order.slice(here + 1), ...order.slice(0, here + 1)].find(step => wanted(...step));
  if (next) {
    show(...next);
  }
}

function goToFile(direction) {
  const starts = rows.flatMap((row, i) => (row.line <= 1 ? [i] : []));
  moveCursor((direction > 0 ? starts.find(i => i > cursor) : starts.findLast(i => i < cursor)) ?? 0, "start");
}

// The comment is stored at each keystroke, so that closing the tab half way through loses nothing.
function openEditor(position, points = null) {
  beforeChange();
  const comment = ownComments()[position] ?? commentHere("", points);
  edited = position ?? ownComments().length;
  byId("text").value = comment.text;
  byId("change").value = comment.points == null ? "" : signed(comment.points);
  byId("change").setCustomValidity("");
  moveCursor(rowAt(comment));
  rows[cursor].element.after(editor);
  editor.hidden = false;
  byId("text").focus();
}

editor.addEventListener("input", () => {
  const points = parsePoints(byId("change").value);
  const text = byId("text").value.trim();
  byId("change").setCustomValidity(Number.isNaN(points) ? say("number") : "");
  change(mark => (mark.comments[edited] = commentHere(text, text && !Number.isNaN(points) ? points : null)));
});

function closeEditor() {
  if (edited !== null) {
    const position = edited;
    edited = null;
    backToCode();
    editor.hidden = true;
    document.body.append(editor);
    if (ownComments()[position]?.text === "") {
      editMark(submission, question, mark => mark.comments.splice(position, 1));
    }
    collectRemarks(question, [submission]);
    rememberSettings();
    drawMark();
  }
}

editor.addEventListener("submit", event => {
  event.preventDefault();
  closeEditor();
});

/** False if the text is not points that this question can have. */
function takeTypedPoints() {
  const points = parsePoints(byId("points").value);
  const valid = points === null || (points >= 0 && points <= question.max);
  byId("points").setCustomValidity(valid ? "" : say("range", shown(question.max)));
  if (valid) {
    change(mark => (mark.start = points === null ? null : points - changeBy(mark.comments)));
  }
  return valid;
}

byId("points").addEventListener("focus", () => {
  closeEditor();
  beforeChange();
});
byId("points").addEventListener("input", takeTypedPoints);
byId("grading").addEventListener("submit", event => {
  event.preventDefault();
  if (byId("points").value.trim() === "" || takeTypedPoints()) {
    backToCode();
    go(1);
  }
});

function applyRemark(position) {
  const remark = remarksOf(question)[position];
  if (remark) {
    const present = ownComments().findIndex(comment => isRemark(comment, remark) && rowAt(comment) === cursor);
    beforeChange();
    change(mark => (present < 0 ? mark.comments.push(commentHere(remark.text, remark.points)) : mark.comments.splice(present, 1)));
  }
}

function askToReword(position) {
  const remark = remarksOf(question)[position];
  byId("rewordText").value = remark.text;
  byId("rewordPoints").value = signed(remark.points);
  byId("rewordPoints").setCustomValidity("");
  byId("reword").onsubmit = () => {
    rewordRemark(question, remark, { text: byId("rewordText").value.trim(), points: parsePoints(byId("rewordPoints").value) ?? 0 });
    undoable.length = 0;
    show(submission, question);
  };
  byId("reword").showModal();
}

byId("rewordPoints").addEventListener("input", ({ target }) =>
  target.setCustomValidity(Number.isNaN(parsePoints(target.value)) ? say("number") : ""),
);

function askWho() {
  const known = [...drafts.values(), ...submissions.flatMap(one => one.marks).filter(mark => mark.revision > 0)];
  byId("markers").replaceChildren(...[...new Set(known.map(mark => mark.marker))].map(name => new Option(name)));
  byId("whoName").value = settings.marker;
  byId("who").showModal();
}

byId("who").addEventListener("submit", () => {
  settings.marker = tidy(byId("whoName").value);
  undoable.length = 0;
  drawAll();
});
byId("who").addEventListener("close", () => settings.marker || askWho());
document.querySelectorAll("dialog").forEach(dialog => dialog.addEventListener("close", backToCode));

function save() {
  if (!ownDrafts().length) {
    return warn(say("nothing"));
  }
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([savedText()], { type: "application/jsonl" }));
  link.download = `marks-${fold(settings.marker).replace(/[^\p{L}\p{N}]+/gu, "-")}.jsonl`;
  link.click();
  ownDrafts().filter(draft => !draft.saved).forEach(draft => storeDraft(Object.assign(draft, { saved: true })));
  drawProgress();
}

byId("opened").addEventListener("change", async ({ target }) => {
  const [file] = target.files;
  const badLine = takeSavedText(await file.text());
  target.value = "";
  warn(badLine ? say("badFile", file.name, badLine) : "");
  drawAll();
});

function changeView(changed) {
  closeEditor();
  Object.assign(settings, changed);
  byId("search").value = "hidden" in changed ? "" : byId("search").value;
  drawAll();
  backToCode();
}

const actions = {
  submission: rank => show(submissions[rank], question),
  question: position => show(submission, questions[position]),
  row: row => moveCursor(row, "center"),
  apply: applyRemark,
  reword: askToReword,
  edit: position => position >= 0 && openEditor(position),
  remove(position) {
    if (position >= 0) {
      beforeChange();
      change(mark => mark.comments.splice(position, 1));
    }
  },
  full() {
    beforeChange();
    change(mark => (mark.start = question.max - changeBy(mark.comments)));
    go(1);
  },
  marker: askWho,
  open: () => byId("opened").click(),
  save,
  help: () => byId("help").showModal(),
};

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
