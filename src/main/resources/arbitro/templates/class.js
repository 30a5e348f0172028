'use strict';
// The page is whole without this script, which sorts, filters and pages the tables.
const PAGE = {{pageSize}};
const PRINT_WIDTH = 920;
const byId = id => document.getElementById(id);
const bodyOf = id => byId(id).tBodies[0];
const collator = new Intl.Collator(undefined, { numeric: true });

const heatRows = [...bodyOf('heat').rows];
let students = [...bodyOf('class').rows].map((row, number) => ({
  number, row, heatRow: heatRows[number],
  text: fold([0, 1, row.cells.length - 1].map(column => row.cells[column].textContent).join(' ')),
}));
let chosen = null;
let limit = PAGE;

function fold(text) {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

// Only a page of rows is laid out at a time, which keeps a class of thousands quick.
function show() {
  const words = fold(byId('search').value).split(/\s+/).filter(Boolean);
  const status = byId('status').value;
  let matching = 0;
  for (const student of students) {
    const matches = (!status || student.row.dataset.status === status)
      && (!chosen || chosen.has(student.number))
      && words.every(word => student.text.includes(word));
    matching += matches ? 1 : 0;
    for (const row of [student.row, student.heatRow]) {
      row.hidden = !matches;
      row.classList.toggle('later', matches && matching > limit);
    }
  }
  const filtered = Boolean(words.length || status || chosen);
  byId('clear').hidden = !filtered;
  byId('shown').value = filtered ? `${matching} of ${students.length} students` : '';
  for (const button of document.querySelectorAll('.more')) {
    button.hidden = matching <= limit;
    button.textContent = `Show more (${limit} of ${matching} shown)`;
  }
}

function refilter() {
  limit = PAGE;
  show();
}

// Blank cells go last in both directions: no score is not a low score.
function sorted(items, rowOf, header) {
  const numeric = header.classList.contains('number');
  const sign = header.getAttribute('aria-sort') === 'ascending' ? -1 : 1;
  for (const other of header.parentElement.cells) {
    other.removeAttribute('aria-sort');
  }
  header.setAttribute('aria-sort', sign > 0 ? 'ascending' : 'descending');
  return items
    .map(item => ({ item, key: rowOf(item).cells[header.cellIndex].textContent.trim() }))
    .sort((a, b) => !a.key || !b.key ? Number(!a.key) - Number(!b.key)
      : sign * (numeric ? parseFloat(a.key) - parseFloat(b.key) : collator.compare(a.key, b.key)))
    .map(entry => entry.item);
}

function onHeaderClick(id, sort) {
  byId(id).tHead.addEventListener('click', event => sort(event.target.closest('th')));
}

onHeaderClick('class', header => {
  students = sorted(students, student => student.row, header);
  bodyOf('class').replaceChildren(...students.map(student => student.row));
  bodyOf('heat').replaceChildren(...students.map(student => student.heatRow));
  show();
});
onHeaderClick('rates', header => {
  bodyOf('rates').replaceChildren(...sorted([...bodyOf('rates').rows], row => row, header));
});

const form = document.querySelector('.filter');
byId('search').addEventListener('input', refilter);
byId('status').addEventListener('change', refilter);
form.addEventListener('submit', event => event.preventDefault());
form.addEventListener('reset', event => {
  event.preventDefault();
  byId('search').value = byId('status').value = '';
  chosen = null;
  refilter();
});
for (const button of document.querySelectorAll('.more')) {
  button.addEventListener('click', () => {
    limit *= 2;
    show();
  });
}
for (const button of document.querySelectorAll('[data-rows]')) {
  button.addEventListener('click', () => {
    form.reset();
    chosen = new Set(button.dataset.rows.split(' ').map(Number));
    refilter();
    byId('students').scrollIntoView();
  });
}

// A title in every cell's markup would double the size of the page.
bodyOf('heat').addEventListener('mouseover', event => {
  const cell = event.target.closest('td');
  if (cell) {
    cell.title = byId('heat').tHead.rows[1].cells[cell.cellIndex].title;
  }
});
addEventListener('beforeprint', () => {
  byId('heat').style.setProperty('--print-zoom', Math.min(1, PRINT_WIDTH / byId('heat').offsetWidth));
});
addEventListener('afterprint', () => byId('heat').style.removeProperty('--print-zoom'));
show();
