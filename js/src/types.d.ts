import type { Diagnostic, ErrorKind, HostLayout, Options, Pipeline, Reflection } from "./data.js";

export type * from "./data.js";

/** A SPIR-V binary of either byte order. */
export type Spirv = ArrayBuffer | ArrayBufferView;

/**
 * Translates a SPIR-V binary.
 * @throws {TranslationError} if the module or the options are refused.
 */
export function translate(spirv: Spirv, options?: GivenOptions): Translation;

/**
 * Translates two stages so that the vertex outputs match the fragment inputs, as WebGPU demands.
 * @throws {TranslationError}
 */
export function translatePair(
  vertex: Spirv,
  fragment: Spirv,
  options?: GivenOptions,
): [vertex: Translation, fragment: Translation];

/**
 * Joins the stages of a pipeline into one layout. A stage is a translation or a reflection; with `entryPoint`, a name in
 * the WGSL, only that entry point counts.
 * @throws {TranslationError} if the stages cannot share a layout.
 */
export function describePipeline(...stages: (Reflection | { reflection: Reflection; entryPoint?: string })[]): Pipeline;

/**
 * The layout that suits all of these modules, for the option `layout`. Errors call each module by its key. If the options
 * have a layout already, the result is that layout, completed.
 * @throws {TranslationError} if a module is refused, or the modules cannot share a layout.
 */
export function deriveLayout(modules: Record<string, Spirv> | Map<string, Spirv>, options?: GivenOptions): HostLayout;

/** {@link Options}, in which a `Map` may stand for a record, and a `Set` for an array. */
export type GivenOptions = { [Name in keyof Options]: Options[Name] | Collection<Options[Name]> };

type Collection<T> = T extends (infer Item)[]
  ? ReadonlySet<Item>
  : string extends keyof T
    ? ReadonlyMap<string | number, T[keyof T]>
    : never;

export interface Translation {
  wgsl: string;
  reflection: Reflection;
}

/** A refusal. Its message has a line for each diagnostic. */
export class TranslationError extends Error {
  private constructor();
  /** The kind of the first diagnostic. */
  readonly kind: ErrorKind;
  /** Every reason found; at least one. */
  readonly diagnostics: Diagnostic[];
}

/** An integer past `Number.MAX_SAFE_INTEGER` must be a BigInt, or a string of decimal or `0x` digits. */
export type ConstantValue = number | boolean | bigint | string;
