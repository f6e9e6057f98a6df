import { enableSearch } from "./search-dialog.ts";

const THEME_KEY = "tenon-docs-theme";
const page = document.documentElement;
const words: Record<string, string> = JSON.parse(page.dataset.words!);

function enableThemeButton(): void {
  document.querySelector("button.theme")!.addEventListener("click", () => {
    const current = page.style.colorScheme || (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
    page.style.colorScheme = current === "dark" ? "light" : "dark";
    localStorage.setItem(THEME_KEY, page.style.colorScheme);
  });
}

function addCopyButtons(): void {
  if (!navigator.clipboard) return;
  for (const figure of document.querySelectorAll("figure.code")) {
    const button = figure.appendChild(Object.assign(document.createElement("button"), { textContent: words.copy }));
    button.addEventListener("click", () => {
      navigator.clipboard.writeText(figure.querySelector("pre")!.textContent)
        .then(() => button.textContent = words.copied, console.error);
    });
    button.addEventListener("blur", () => button.textContent = words.copy);
  }
}

document.addEventListener("DOMContentLoaded", () => {
  enableThemeButton();
  addCopyButtons();
  enableSearch(new URL(page.dataset.home!, location.href), words.nothing);
  const navigation = document.getElementById("pages")!;
  const current = navigation.querySelector<HTMLElement>("[aria-current]");
  navigation.scrollTop = (current?.offsetTop ?? 0) - navigation.clientHeight / 2;
});

// This script blocks the first paint, so that a chosen theme never flashes.
page.style.colorScheme = localStorage.getItem(THEME_KEY) ?? "";
