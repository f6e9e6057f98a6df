import { defineMutation } from "dsh-tenon/mutate";

export default defineMutation({
  story: "The host waits for httpServer, which DSH calls webServer, and DSH exits at boot.",
  origin: { kind: "guard" },
  edits: [{
    file: "sdk/check/fixtures/notes/lib/index.js",
    find: 'export const inject = ["tools", "commands", "systemPrompt", "settings"];',
    replace: 'export const inject = ["tools", "commands", "systemPrompt", "settings", "httpServer"];',
  }],
  killedBy: { gate: "rules", check: "service-unavailable" },
});
