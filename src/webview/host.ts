import { useEffect } from "preact/hooks";
import type { FromPanel, ToPanel } from "../protocol/panel";

declare function acquireVsCodeApi(): { postMessage(message: FromPanel): void };

const host = acquireVsCodeApi();

export function send(message: FromPanel): void {
  host.postMessage(message);
}

export function useHostMessages(receive: (message: ToPanel) => void): void {
  useEffect(() => {
    const listener = (event: MessageEvent<ToPanel>) => receive(event.data);
    window.addEventListener("message", listener);
    return () => window.removeEventListener("message", listener);
  }, []);
}
