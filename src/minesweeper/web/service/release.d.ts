/** assemble.py writes this at the top of sw.js. `files` maps each name to its digest, if any. */
declare const RELEASE: {
  name: string;
  shell: string;
  files: Record<string, string>;
  /** The same for each language's, by its tag. */
  languages: Record<string, Record<string, string>>;
};
