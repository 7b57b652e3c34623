"use strict";
const PAGE = 200;
// Letters that Unicode does not split into a plain letter and an accent.
const PLAIN = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ı: "i", ħ: "h", ŧ: "t", ŋ: "n", ə: "e", ς: "σ" };
const byId = id => document.getElementById(id);
const all = selector => [...document.querySelectorAll(selector)];
const fold = text =>
  text.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]|[ʹ-ʿ]/gu, "").replace(/./gu, letter => PLAIN[letter] ?? letter);
const number = new Intl.NumberFormat(document.documentElement.lang, { useGrouping: false });
const table = byId("map");
const map = table.parentElement;
const groupChoice = byId("group");
const search = byId("search");
const headings = all("#map th[scope=col]");
const questions = all("#map .question").map(heading => heading.dataset);
const students = JSON.parse(byId("rows").textContent);
const alphabet = new Intl.Collator(document.documentElement.lang, { numeric: true });
students.sort((one, other) => alphabet.compare(one.name, other.name));
students.forEach((student, rank) => Object.assign(student, { rank, words: fold(student.name) + " " + fold(student.submission) }));
let sortedBy = headings[0];
let limit = PAGE;

function add(parent, tag, text, className = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text, className }));
}

function shade(points, max) {
  return points === max ? "lost0" : points === 0 ? "lost3" : 2 * points >= max ? "lost1" : "lost2";
}

function shown(points) {
  return points === null ? "" : number.format(points / 100);
}

function row(student) {
  const line = document.createElement("tr");
  const name = Object.assign(add(line, "th", "", "name"), { scope: "row", title: student.submission });
  if (student.href) {
    add(name, "a", student.name).href = student.href;
  } else {
    name.textContent = student.name;
  }
  if (student.group) {
    add(name, "small", " " + groupChoice.options[student.group].text);
  }
  const mark = add(line, "td", shown(student.points[0]), "mark");
  if (questions.every(question => student.points[question.index] === null)) {
    add(line, "td", student.status, "unmarked").colSpan = questions.length;
    return line;
  }
  if (student.status) {
    add(mark, "small", " " + student.status);
  }
  for (const question of questions) {
    const points = student.points[question.index];
    add(line, "td", shown(points), points === null ? "unmarked" : shade(points, Number(question.max))).title =
      `${question.label} ${shown(points) || "?"} / ${shown(question.max)}`;
  }
  return line;
}

// Students without those points come last, whichever the direction.
function order(one, other) {
  const sign = sortedBy.ariaSort === "ascending" ? 1 : -1;
  const index = sortedBy.dataset.index;
  const [a, b] = [one, other].map(student => (index ? student.points[index] : student.rank));
  return (a === null) - (b === null) || sign * (a - b) || one.rank - other.rank;
}

function drawUpTo(rows) {
  limit = rows;
  const group = groupChoice.selectedIndex;
  const words = search.value.split(/\s+/).map(fold);
  const found = students
    .filter(student => (!group || student.group === group) && words.every(word => student.words.includes(word)))
    .sort(order);
  table.tBodies[0].replaceChildren(...found.slice(0, limit).map(row));
  byId("count").textContent = `${Math.min(limit, found.length)} / ${found.length}`;
  byId("more").hidden = found.length <= limit;
  all("[data-scope]").forEach(part => (part.hidden = part.dataset.scope - 1 !== group));
  all("#groups tbody tr").forEach((line, index) => (line.ariaCurrent = index + 1 === group ? "true" : null));
  table.style.setProperty("--names", headings[0].offsetWidth + "px");
}

function sortBy(heading, direction) {
  sortedBy.ariaSort = null;
  sortedBy = heading;
  heading.ariaSort = direction;
}

// A browser loads a file: page afresh on the way back to it, and keeps only what its history entry holds.
function remember() {
  history.replaceState({
    group: groupChoice.selectedOptions[0].text,
    search: search.value,
    column: headings.indexOf(sortedBy),
    direction: sortedBy.ariaSort,
    limit,
    unfolded: all("details").map(part => part.open),
    page: scrollY,
    map: [map.scrollLeft, map.scrollTop],
    link: all("a").indexOf(document.activeElement),
  }, "");
}

function restore(state) {
  groupChoice.selectedIndex = Math.max(0, [...groupChoice.options].findIndex(option => option.text === state.group));
  search.value = state.search;
  sortBy(headings[state.column] ?? headings[0], state.direction);
  all("details").forEach((part, index) => (part.open = state.unfolded[index]));
  drawUpTo(state.limit);
  all("a")[state.link]?.focus({ preventScroll: true });
  map.scrollTo(...state.map);
  scrollTo(0, state.page);
}

function change(rows) {
  drawUpTo(rows);
  remember();
}

// The browser takes what lies under the fixed headings and names to be in sight.
function uncover(element) {
  element.scrollIntoView({ block: "nearest", inline: "nearest" });
  const place = element.getBoundingClientRect();
  const [top, left] = [table.tHead.getBoundingClientRect().bottom, headings[0].getBoundingClientRect().right];
  map.scrollBy(
    element.closest(".name") ? 0 : Math.min(0, place.left - left - 4),
    element.closest("thead") ? 0 : Math.min(0, place.top - top - 4));
}

table.tHead.addEventListener("click", event => {
  const heading = event.target.closest("th[scope=col]");
  if (heading) {
    sortBy(heading, heading.ariaSort === "ascending" ? "descending" : "ascending");
    change(PAGE);
  }
});
table.addEventListener("focusin", event => event.target.matches(":focus-visible") && uncover(event.target));
search.addEventListener("input", () => change(PAGE));
groupChoice.addEventListener("change", () => change(PAGE));
byId("more").addEventListener("click", () => {
  const firstNew = limit;
  change(2 * limit);
  [...table.tBodies[0].rows].slice(firstNew).map(line => line.querySelector("a")).find(Boolean)?.focus();
});
addEventListener("click", event => event.target.closest("a") && remember());
addEventListener("beforeprint", () => drawUpTo(students.length));
if (history.state) {
  restore(history.state);
} else {
  drawUpTo(PAGE);
}
