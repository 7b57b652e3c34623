// What the marker can do.
const editor = byId("editor");
const undoable = [];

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
  drawMark();
  editor.scrollIntoView({ block: "nearest" });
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
