/** The shell's own types. What crosses to and from Python is in protocol.d.ts. */

type MessageOf<Type extends Message["type"]> = Extract<Message, { type: Type }>;
/** The pointer's path goes along with whatever is sent next. */
type Sent = Message & Pick<Stamp, "path" | "call">;
type Stamped = Message & Stamp;
type Send = (message: Sent, at?: number) => void;
type Read = NonNullable<Frame["read"]>;
type Rows = Record<string, string>;
type Attributes = { level: string | null; layout: string | null };
/** A whole number below a limit, each equally likely. */
type Random = (limit: number) => number;
type GameRules = [width: number, height: number, mines: number, firstClick: string];
type GameEvent = [ms: number, kind: string, x: number, y: number, data: number | string];
type GameRecord = { rules: GameRules; info: Record<string, string>; events: GameEvent[] };
