import type { Language } from "../contract/client-shapes.ts";
import { messageOf } from "../runtime/lifetime.ts";
import type { React } from "./react.ts";

const WORDS = {
  en: { failed: "This view failed", retry: "Try again" },
  zh: { failed: "此视图出错了", retry: "重试" },
};

/** What a view's error boundary takes. */
export interface BoundaryProps {
  readonly plugin: string;
  readonly language: Language;
  readonly children?: unknown;
}

/** Makes the boundary that shows a failed view as a card with a retry. Preact islands throw their errors into it too. */
export function createBoundary(react: React): unknown {
  const h = react.createElement;
  return class Boundary extends react.Component<BoundaryProps, { failure?: { error: unknown } }> {
    override state: { failure?: { error: unknown } } = {};

    static getDerivedStateFromError(error: unknown): object {
      return { failure: { error } };
    }

    componentDidCatch(error: unknown): void {
      console.error(`[${this.props.plugin}] view failed:`, error);
    }

    render(): unknown {
      const { plugin, language, children } = this.props;
      if (!this.state.failure) return children;
      const retry = (): void => this.setState({ failure: undefined });
      return h(
        "div",
        { className: "tn-card tn-error", role: "alert", "data-tenon-error": plugin },
        h("strong", null, `${plugin} · ${WORDS[language].failed}`),
        h("p", null, messageOf(this.state.failure.error)),
        h("button", { type: "button", className: "tn-button", onClick: retry }, WORDS[language].retry),
      );
    }
  };
}
