/** The build and the tests both load a Python file as its text. */
declare module "*.py" {
  const source: string;
  export default source;
}
