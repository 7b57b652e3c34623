// What is being marked, and all that surrounds its code: the list, the points, the remarks, the automatic result.
let submission = submissionsById.get(settings.submission) ?? submissions[0];
let question = questions.find(one => one.id === settings.question) ?? questions[0];
let listed = [];
let mask;

const nameOf = one => (settings.hidden ? "#" + one.alias : one.names.join(", "));
const shown = points => (points === undefined ? "" : number.format(points));

/** With names hidden, their alphabetical order would give them away. */
function drawList() {
  const words = fold(byId("search").value).split(/\s+/);
  const searched = one => fold(settings.hidden ? `${nameOf(one)} ${one.group}` : `${nameOf(one)} ${one.group} ${one.id}`);
  listed = submissions.filter(one => words.every(word => searched(one).includes(word)));
  if (settings.hidden) {
    listed.sort((one, other) => one.alias.localeCompare(other.alias));
  }
  byId("list").replaceChildren();
  for (const one of listed) {
    const button = addButton(add(byId("list"), "li"), "submission", "", one.rank);
    button.tabIndex = -1;
    add(button, "span", nameOf(one));
    add(button, "b");
  }
  drawProgress();
}

function drawProgress() {
  const asked = settings.mode === "question" ? [question] : questions;
  let done = 0;
  listed.forEach((one, i) => {
    const given = asked.map(each => pointsOf(one, each)).filter(points => points !== undefined);
    const isDone = given.length === asked.length;
    const button = byId("list").children[i].firstChild;
    const text = isDone ? number.format(given.reduce((sum, points) => sum + points)) : given.length ? "…" : "";
    if (button.lastChild.textContent !== text) {
      button.lastChild.textContent = text;
    }
    button.classList.toggle("current", one === submission);
    done += isDone;
  });
  byId("progress").textContent = say("progress", done, listed.length);
  byId("unsaved").textContent = ownDrafts().filter(draft => !draft.saved).length || "";
  byId("marker").textContent = settings.marker || "…";
}

function drawAutomatic(reading) {
  const panel = byId("automatic");
  panel.replaceChildren();
  reading.flags.forEach(flag => add(panel, "p", mask(flag), "notice urgent"));
  for (const exercise of reading.exercises) {
    const heading = add(panel, "p", "", "spread");
    add(heading, "span", exercise.title);
    add(heading, "b", `${shown(exercise.points)} / ${shown(exercise.max)}`, exercise.failed.length ? "bad" : "good");
    for (const failed of exercise.failed) {
      const item = add(panel, "p", "", "failed");
      const row = failed.at ? rowAt(failed.at) : 0;
      if (row) {
        addButton(item, "row", failed.title, row);
        rows[row].element.classList.add("fails");
      } else {
        add(item, "b", failed.title);
      }
      item.append(" " + mask(failed.message));
    }
  }
}

function drawNotes(own) {
  const notes = byId("notes");
  notes.replaceChildren();
  if (own.overruled) {
    add(notes, "li", say("overruled"), "bad");
  }
  for (const mark of [own, ...othersMarks(submission, question)].filter(one => one.points != null)) {
    if (mark.outdated) {
      add(notes, "li", say("outdated", mark.marker, shown(mark.points)), "warn");
    } else if (mark !== own) {
      const differs = counts(own) && own.points !== mark.points;
      const text = differs ? say("conflict", mark.marker, shown(mark.points)) : `${mark.marker} · ${shown(mark.points)}`;
      add(notes, "li", text, differs ? "bad" : "");
    }
  }
}

function drawRemarks() {
  byId("remarks").replaceChildren();
  remarksOf(question).forEach((remark, position) => {
    const item = add(byId("remarks"), "li");
    const button = addButton(item, "apply", "", position);
    add(button, "kbd", position < 9 ? position + 1 : "·");
    add(button, "span", remark.text);
    add(button, "b", signed(remark.points));
    addButton(item, "reword", "✎", position).ariaLabel = say("edit");
  });
  byId("noRemark").hidden = remarksOf(question).length > 0;
}

/** After any change to the mark in view. What is being typed stays as it is. */
function drawMark() {
  const own = ownMark(submission, question);
  byId("questions").replaceChildren();
  questions.forEach((one, position) => {
    const button = addButton(byId("questions"), "question", "", position);
    button.classList.toggle("current", one === question);
    add(button, "span", one.title);
    add(button, "b", `${shown(pointsOf(submission, one)) || "–"} / ${shown(one.max)}`);
  });
  byId("max").textContent = shown(question.max);
  if (document.activeElement !== byId("points")) {
    byId("points").value = shown(own.points ?? undefined);
    byId("points").setCustomValidity("");
  }
  drawNotes(own);
  drawRemarks();
  drawComments(submission, question, mask);
  drawProgress();
}

function show(newSubmission, newQuestion, redraw = false) {
  const sameCode = newSubmission === submission && !redraw;
  [submission, question] = [newSubmission, newQuestion];
  if (!sameCode) {
    const reading = JSON.parse(readings[submission.rank].textContent);
    mask = maskerFor(submission);
    drawCode(reading, mask);
    drawAutomatic(reading);
    byId("name").textContent = nameOf(submission);
    moveCursor(0);
  }
  drawMark();
  byId("list").querySelector(".current")?.scrollIntoView({ block: "nearest" });
  Object.assign(settings, { submission: submission.id, question: question.id });
  rememberSettings();
}

function drawAll() {
  byId("mode").value = settings.mode;
  byId("hidden").checked = settings.hidden;
  questions.forEach(one => collectRemarks(one));
  drawList();
  show(submission, question, true);
}
