import { Command } from "commander";
import { generateProgram, generateSubmissions, writeClass } from "./class/generate.mjs";

const command = new Command("node bench/generate.mjs").description("Makes the benchmark's input.");
command
  .command("class <folder>")
  .option("--size <students>", "how many submissions", Number, 600)
  .option("--seed <number>", "which class", Number, 1)
  .action((folder, { size, seed }) => void writeClass(folder, generateSubmissions(size, seed)));
command
  .command("program <lines>")
  .option("--seed <number>", "which program", Number, 1)
  .action((lines, { seed }) => void process.stdout.write(generateProgram(Number(lines), seed)));
command.parse();
