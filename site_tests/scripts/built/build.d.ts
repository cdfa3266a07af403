// The types of the scripts that a build adds to assets/scripts/. This one comes from macros/site/assets.py.
declare const build: {
  id: string;
  runtime: string;
  archives: string[];
  wasmBytes: number;
  edition: { name: string; preset: string | null; choices: Record<string, boolean | number | string>; relay?: string };
  pages: Record<string, string[]>;
  tools: Record<string, string[]>;
  reads: Record<string, string[]>;
  off: string[];
};
export default build;
