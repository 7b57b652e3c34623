// The marks: those that the run was given, and this browser's drafts, each stored as soon as it changes.
const byId = id => document.getElementById(id);
const index = JSON.parse(byId("index").textContent);
const { questions, submissions } = index;
submissions.forEach((submission, rank) => (submission.rank = rank));
const submissionsById = new Map(submissions.map(submission => [submission.id, submission]));

const say = (key, ...values) => byId("words").dataset[key].replace(/\{(\d)\}/g, (_, i) => values[i]);
const number = new Intl.NumberFormat(document.documentElement.lang, { useGrouping: false, maximumFractionDigits: 2 });
const signed = points => (points > 0 ? "+" : "") + number.format(points);
const rounded = points => Math.round(points * 100) / 100;

/** Null for an empty text, NaN for one that is no number of points. */
function parsePoints(text) {
  const plain = text.trim().replace(",", ".").replace("−", "-");
  return plain === "" ? null : /^[-+]?(\d{1,4}(\.\d{0,2})?|\.\d{1,2})$/.test(plain) ? Number(plain) : NaN;
}

function warn(text) {
  Object.assign(byId("warning"), { textContent: text, hidden: !text });
}

// A browser gives all local files one storage, so a draft's key says which work it is about.
const DRAFT = "grade-mark:";
const RUN = JSON.stringify([index.seed, questions.map(question => question.id)]);
let storageWorks = true;

function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

function remember(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    storageWorks = false;
    warn(say("noStorage"));
  }
}

function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

const settings = { marker: "", mode: "question", hidden: false, remarks: [], ...recall("grade-settings:" + RUN) };
const rememberSettings = () => remember("grade-settings:" + RUN, settings);

const drafts = new Map();
const slot = (marker, id, question) => JSON.stringify([marker, id, question]);
const slotOf = draft => slot(draft.marker, draft.submission, draft.question);
const storeDraft = draft => remember(DRAFT + draft.work + slotOf(draft), draft);

function belongsHere(draft) {
  const submission = submissionsById.get(draft?.submission);
  return (
    submission !== undefined &&
    questions.some(question => question.id === draft.question) &&
    (draft.work === submission.work || submission.earlierWork.includes(draft.work))
  );
}

/** False if it is another run's, or there is a later one. */
function takeDraft(draft) {
  const taken = belongsHere(draft) && !(drafts.get(slotOf(draft))?.revision > draft.revision);
  if (taken) {
    drafts.set(slotOf(draft), draft);
  }
  return taken;
}

storedKeys().filter(key => key.startsWith(DRAFT)).map(recall).forEach(takeDraft);

/** This marker's mark: the draft, unless the run already has it. */
function ownMark(submission, question) {
  const draft = drafts.get(slot(settings.marker, submission.id, question.id));
  const given = submission.marks.find(mark => mark.marker === settings.marker && mark.question === question.id);
  if (draft && !(given?.revision >= draft.revision)) {
    return { ...draft, outdated: draft.work !== submission.work };
  }
  const start = draft && draft.revision === given.revision ? { start: draft.start } : {};
  return { marker: settings.marker, revision: 0, points: null, comments: [], ...given, ...start };
}

const othersMarks = (submission, question) =>
  submission.marks.filter(mark => mark.question === question.id && mark.marker !== settings.marker && !mark.overruled);

const counts = mark => mark.points != null && !mark.outdated && !mark.overruled;

/** From anybody; undefined while the question waits. */
const pointsOf = (submission, question) =>
  [ownMark(submission, question), ...othersMarks(submission, question)].find(counts)?.points;

const changeBy = comments => rounded(comments.reduce((sum, comment) => sum + (comment.points ?? 0), 0));

/** Only a draft stores it. */
const startOf = mark => (mark.start !== undefined ? mark.start : mark.points == null ? null : mark.points - changeBy(mark.comments));

/**
 * Lets `edit` change a copy of this marker's mark. Its points are its start plus those of its comments. Until points
 * are typed, the start is the maximum, or 0 if the first remark adds points.
 */
function editMark(submission, question, edit, work = submission.work) {
  const own = structuredClone(ownMark(submission, question));
  const mark = { start: startOf(own), comments: own.comments };
  edit(mark);
  const first = mark.comments.find(comment => comment.points);
  const start = mark.start ?? (first && (first.points > 0 ? 0 : question.max));
  const draft = {
    marker: settings.marker,
    submission: submission.id,
    question: question.id,
    work,
    revision: Math.max(Date.now(), own.revision + 1),
    points: start == null ? null : rounded(Math.min(question.max, Math.max(0, start + changeBy(mark.comments)))),
    ...mark,
  };
  drafts.set(slotOf(draft), draft);
  storeDraft(draft);
}

const ownDrafts = () => [...drafts.values()].filter(draft => draft.marker === settings.marker);

// A remark is a comment that has points, even 0. The list keeps its order, so that each keeps its key.
const isRemark = (comment, remark) => comment.text === remark.text && comment.points === remark.points;
const remarksOf = question => settings.remarks.filter(remark => remark.question === question.id);

function collectRemarks(question, among = submissions) {
  const known = remarksOf(question);
  for (const submission of among) {
    for (const mark of [ownMark(submission, question), ...othersMarks(submission, question)]) {
      for (const { text, points } of mark.comments) {
        if (text && points != null && !known.some(remark => isRemark({ text, points }, remark))) {
          known.push({ question: question.id, text, points });
          settings.remarks.push(known.at(-1));
        }
      }
    }
  }
}

function rewordRemark(question, remark, wording) {
  for (const submission of submissions) {
    const own = ownMark(submission, question);
    if (own.comments.some(comment => isRemark(comment, remark))) {
      const reword = mark => mark.comments.filter(one => isRemark(one, remark)).forEach(one => Object.assign(one, wording));
      editMark(submission, question, reword, own.work);
    }
  }
  Object.assign(remark, wording);
}

/** What --adjust takes: a mark on each line. */
function savedText() {
  const lines = ownDrafts().map(({ marker, submission, question, work, revision, points, comments }) =>
    JSON.stringify({ marker, submission, question, work, revision, points, comments: comments.filter(one => one.text) }),
  );
  return lines.join("\n") + "\n";
}

/** Takes in a saved file, or none of it. Returns the number of its first bad line, or 0. */
function takeSavedText(text) {
  const marks = [];
  for (const [i, line] of text.split("\n").entries()) {
    try {
      const mark = line.trim() ? JSON.parse(line) : undefined;
      if (mark !== undefined) {
        const whole = mark.comments.every(one => typeof one.text === "string" && Number.isInteger(one.line));
        if (!whole || !belongsHere(mark) || typeof mark.marker !== "string" || !Number.isFinite(mark.revision)) {
          return i + 1;
        }
        marks.push({ ...mark, saved: true });
      }
    } catch {
      return i + 1;
    }
  }
  marks.filter(takeDraft).forEach(storeDraft);
  settings.marker = marks[0]?.marker ?? settings.marker;
  return 0;
}
