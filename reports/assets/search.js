// Finding one's way in the rulebook: the search, in which a scenario stays if it has every word, and the contents.
"use strict";

/**
 * @param {string} text
 * @returns {string} In lower case, without accents, and with spaces for hyphens.
 */
function folded(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("-", " ").toLowerCase();
}

/** @param {HTMLFormElement} form */
function startSearch(form) {
  const input = /** @type {HTMLInputElement} */ (form.querySelector("input"));
  const output = /** @type {HTMLOutputElement} */ (form.querySelector("output"));
  const scenarios = [...document.querySelectorAll("article")].map((element) => ({
    element,
    text: folded(element.textContent ?? ""),
    articles: folded(element.dataset.articles ?? "").split(" "),
  }));

  function filter() {
    const words = folded(input.value).split(/\s+/).filter(Boolean);
    for (const { element, text, articles } of scenarios) {
      // A clause's number finds that clause and its parts: 3.1 is not 3.10, nor 9.3.1.
      element.hidden = !words.every((word) =>
        /^(\d+|[a-d]|i+|pgn)(\.\d+)+$/.test(word)
          ? articles.some((article) => `${article}.`.startsWith(`${word}.`))
          : text.includes(word),
      );
    }
    for (const section of document.querySelectorAll("section")) {
      section.hidden = !section.querySelector("article:not([hidden])");
    }
    const found = scenarios.filter(({ element }) => !element.hidden).length;
    output.value = words.length === 0 ? "" : `${found || "None"} of ${scenarios.length}`;
  }

  /** @param {string} hash A link must lead to its target even if the search hides it. */
  function reveal(hash) {
    const target = document.getElementById(hash.slice(1));
    if (!target?.closest("[hidden]")) return;
    input.value = "";
    filter();
    target.scrollIntoView();
  }

  input.addEventListener("input", filter);
  form.addEventListener("submit", (event) => event.preventDefault());
  window.addEventListener("hashchange", () => reveal(location.hash));
  document.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLAnchorElement) reveal(target.hash);
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === input) return;
    event.preventDefault();
    input.focus();
  });
  form.hidden = false;
  input.value = new URLSearchParams(location.search).get("q") ?? input.value;
  if (input.value) filter();
}

/** Marks, in the contents, the chapter that is being read. */
function followChapters() {
  const observer = new IntersectionObserver(
    (changes) => {
      for (const { target, isIntersecting } of changes) {
        const link = document.querySelector(`.contents a[href="#${CSS.escape(target.id)}"]`);
        if (isIntersecting) link?.setAttribute("aria-current", "location");
        else link?.removeAttribute("aria-current");
      }
    },
    { rootMargin: "-35% 0px -65% 0px" },
  );
  for (const chapter of document.querySelectorAll(".part")) observer.observe(chapter);
}

for (const form of document.querySelectorAll("form")) startSearch(form);
followChapters();
