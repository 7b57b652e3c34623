// The middle of the page: one submission's code, the cursor, and the comments at their lines.
const LONGEST_HIGHLIGHTED = 200_000;
const MASK = "▒▒▒";
const readings = document.querySelectorAll(".reading");
const fold = text => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const tidy = text => text.normalize().replace(/\s+/g, " ").trim();

/** The first row stands for the whole submission, and each other for a line. */
let rows = [];
let cursor = 0;
/** The position, among this marker's comments, of the one that the editor shows in its stead. */
let edited = null;

function add(parent, tag, text = "", className = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text, className }));
}

/** Students sign their work, so hiding names covers them in what they wrote too. */
function maskerFor(submission) {
  if (!settings.hidden) {
    return text => text;
  }
  const names = fold([submission.id, ...submission.names].join(" ")).match(/\p{L}{2,}|\d{4,}/gu) ?? [];
  const isName = word => names.some(name => word === name || (name.length > 4 && word.includes(name)));
  return text =>
    text
      .replace(/(@author|\b(?:auteur|author|autrice|binôme)s?\s*:).*/gi, "$1 " + MASK)
      .replace(/[\p{L}\p{M}]+|\d+/gu, word => (isName(fold(word)) ? MASK : word));
}

/** Pairs of a text and its kind, in order. */
function pieces(tokens, kind = "") {
  return tokens.flatMap(token =>
    typeof token === "string" ? [[token, kind]] : pieces([token.content].flat(), token.type),
  );
}

function addRow(parent, file, line, code) {
  const element = add(parent, "div", "", "row");
  element.dataset.row = rows.length;
  const source = add(element, "pre");
  source.dataset.line = line || "";
  rows.push({ file, line, code, element });
  return source;
}

function drawFile(file, mask) {
  const section = add(byId("code"), "section");
  add(section, "h3", settings.hidden ? mask(file.path.split("/").at(-1)) : file.path);
  const text = file.text.replace(/\n$/, "");
  const lines = text.split("\n");
  const tokens = text.length > LONGEST_HIGHLIGHTED ? [text] : Prism.tokenize(text, Prism.languages.java);
  let line = 1;
  let source = addRow(section, file.path, line, lines[0]);
  for (const [piece, kind] of pieces(tokens)) {
    const isProse = /comment|string|namespace/.test(kind) || tokens.length === 1;
    (isProse ? mask(piece) : piece).split("\n").forEach((part, i) => {
      if (i > 0) {
        source = addRow(section, file.path, line + 1, lines[line++]);
      }
      if (kind && part) {
        add(source, "span", part, "token-" + kind);
      } else {
        source.append(part);
      }
    });
  }
}

function drawCode(reading, mask) {
  rows = [];
  byId("code").replaceChildren();
  add(addRow(byId("code"), "", 0, ""), "em", say("whole"));
  reading.files.forEach(file => drawFile(file, mask));
}

const rowAt = ({ file, line }) => Math.max(0, rows.findIndex(row => row.file === file && row.line === line));

function moveCursor(to, block = "nearest") {
  rows[cursor]?.element.removeAttribute("aria-current");
  cursor = Math.min(rows.length - 1, Math.max(0, to));
  rows[cursor].element.ariaCurrent = "true";
  rows[cursor].element.scrollIntoView({ block });
}

function drawComments(submission, question, mask) {
  byId("code").querySelectorAll(".comment").forEach(comment => comment.remove());
  const own = ownMark(submission, question);
  for (const mark of [...othersMarks(submission, question), own]) {
    mark.comments.forEach((comment, position) => {
      if (!comment.text || (mark === own && position === edited)) {
        return;
      }
      const row = rows[rowAt(comment)];
      const note = add(row.element, "p", "", mark === own ? "comment" : "comment others");
      if (comment.points) {
        add(note, "b", signed(comment.points));
      }
      add(note, "span", mark === own ? comment.text : `${mask(comment.text)} (${mark.marker})`, "words");
      if (comment.line > 0 && (row.line === 0 || tidy(row.code) !== tidy(comment.code))) {
        add(note, "span", say("changed", mask(comment.code)), "changed");
      }
      if (mark === own) {
        note.dataset.position = position;
        addButton(note, "edit", "✎", position).ariaLabel = say("edit");
        addButton(note, "remove", "×", position).ariaLabel = say("remove");
      }
    });
  }
}

function addButton(parent, action, text, argument) {
  const button = add(parent, "button", text);
  button.type = "button";
  Object.assign(button.dataset, { do: action, on: argument });
  return button;
}
