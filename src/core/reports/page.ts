import { markup, type Content, type Html } from "./html";
import { STYLES } from "./styles";

/** A whole page that can run nothing and load nothing. `styles` are added to the shared ones. */
export function page(title: string, body: Content, styles?: Html): string {
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${STYLES}${styles}</style>
</head>
<body>
<main>
${body}
</main>
</body>
</html>
`.toString();
}
