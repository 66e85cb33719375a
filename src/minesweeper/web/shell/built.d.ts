/** Written by assemble.py, so that the shell repeats nothing that Python knows. */

export const windowCss: string;
export const earlyDialogCss: string;
export const dialogCss: string;
export const countersCss: string;
export const modernCss: string;
export const phoneCss: string;
export const html: string;
export const defaults: Settings;
export const formats: { record: number; pending: number; setting: number };
/** Each language's own name by its tag, English first. */
export const languages: Record<string, string>;
export const languageTags: string[];
export const levels: Record<string, [width: number, height: number, mines: number]>;
export const usualKeys: Record<string, string>;
export const dropLimit: number;
export const pointerScale: number;
export const linkKinds: string[];
export const maxSide: number;
export const runtime: { folder: string; bytes: number; lock: any };
