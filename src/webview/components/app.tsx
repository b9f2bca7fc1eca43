import { useEffect, useState } from "preact/hooks";
import type { View } from "../../protocol/view";
import { send, useHostMessages } from "../host";
import { useSaving, type Saving } from "../saving";
import { Failures } from "./failures";
import { Marking } from "./marking";
import { Preview } from "./preview";
import { Welcome } from "./welcome";

export function App() {
  const [view, setView] = useState<View>();
  const saving = useSaving();
  useHostMessages((message) => {
    if (message.type === "view") setView(message.view);
  });
  useEffect(() => send({ type: "ready" }), []);
  return (
    <>
      <Failures saving={saving} view={view} />
      {view && <Page view={view} saving={saving} />}
    </>
  );
}

/** Keyed by folder: nothing typed or selected for one student carries over to the next. */
function Page({ view, saving }: { view: View; saving: Saving }) {
  if (view.kind === "marking") return <Marking key={view.folder} view={view} saving={saving} />;
  return view.kind === "preview" ? <Preview key={view.folder} view={view} /> : <Welcome view={view} />;
}
