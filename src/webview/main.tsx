import "@vscode/codicons/dist/codicon.css";
import { render } from "preact";
import { App } from "./components/app";
import "./styles/base.css";
import "./styles/header.css";
import "./styles/rows.css";
import "./styles/footer.css";

render(<App />, document.body.appendChild(document.createElement("main")));
