// The format of a campaign's file. It is the content's schema, with lists of entries as maps.

import * as z from 'zod/mini';
import scenery from '../../assets/scenery.json' with { type: 'json' };
import type { Content } from '../campaign/model/content';
import { keepsFirstWording } from '../campaign/model/features';
import { CAMPAIGNS } from './campaigns';
import { defaultOf, type FieldValues, noteOn } from './field-notes';
import { contentSchema } from './schema';

/** The part of JSON Schema that the content's schema comes out as. */
export interface Shape {
  readonly type?: string;
  readonly properties?: Readonly<Record<string, Shape>>;
  readonly required?: readonly string[];
  readonly items?: Shape;
  readonly prefixItems?: readonly Shape[];
  readonly anyOf?: readonly Shape[];
  readonly oneOf?: readonly Shape[];
  readonly enum?: readonly string[];
  readonly const?: string;
  /** Only an id has one. */
  readonly pattern?: string;
}

export const CONTENT_SHAPE = z.toJSONSchema(contentSchema, { unrepresentable: 'any' }) as Shape;
export const SCENERIES = Object.keys(scenery.places);

/** The owner of the fields at the top of a file. */
export const TOP = 'campaign';

/** Runs were stored with these names before there were files. */
const FILE_NAMES: Readonly<Record<string, string>> = { scenes: 'events' };

export function fileNameOf(field: string): string {
  return FILE_NAMES[field] ?? field;
}

export function formsOf(shape: Shape): Shape[] {
  return (shape.anyOf ?? shape.oneOf)?.flatMap(formsOf) ?? [shape];
}

export function itemShapeOf({ items, prefixItems }: Shape): Shape {
  return prefixItems?.[0] ?? items ?? {};
}

export function wordsOf(shape: Shape): readonly string[] {
  return shape.enum ?? (shape.const === undefined ? [] : [shape.const]);
}

/** What a list's entries go by in a file, if it is a map there. */
export function keyOf(field: string, list: Shape): 'id' | 'verb' | 'number' | undefined {
  if (field === 'floors') return 'number';
  const [{ properties = {} } = {}] = formsOf(itemShapeOf(list));
  return (['id', 'verb'] as const).find((key) => key in properties);
}

/** The fields of an entry that its file may name: not the one that it goes by, nor the campaign's id, which is made. */
export function fieldsOf(form: Shape, key?: string): [string, Shape][] {
  return Object.entries(form.properties ?? {}).filter(([field]) => field !== key && field !== 'id');
}

/** The outermost place that has this field, as a file would name it: `classes.ID.skills`. */
export function placeOfField(wanted: string): string | undefined {
  const places: [string[], Shape][] = [[[], CONTENT_SHAPE]];
  for (const [path, outer] of places)
    for (const [field, inner] of formsOf(outer).flatMap((form) => fieldsOf(form))) {
      const place = [...path, fileNameOf(field)];
      if (fileNameOf(field).toLowerCase() === wanted) return place.join('.');
      if (inner.type !== 'array') places.push([place, inner]);
      else
        places.push([[...place, keyOf(field, inner) && field !== 'floors' ? 'ID' : '1'], itemShapeOf(inner)]);
    }
  return undefined;
}

/** Content as its file has it. */
export function fileFormOf(content: Content): FieldValues {
  // Whatever a new campaign has by default, an old one must say that it lacks.
  const lacking = fieldsOf(CONTENT_SHAPE).filter(
    ([field]) => defaultOf(TOP, field, {}) === true && !(field in content),
  );
  const whole = {
    ...content,
    ...Object.fromEntries(lacking.map(([field]) => [field, false])),
    ...(keepsFirstWording(content) && { firstWording: true }),
  };
  return written(CONTENT_SHAPE, whole, TOP) as FieldValues;
}

function written(shape: Shape, value: unknown, owner: string, key?: string): unknown {
  if (typeof value !== 'object' || owner === 'picture') return value;
  if (Array.isArray(value)) {
    const by = keyOf(owner, shape);
    const item = (each: unknown): unknown => written(itemShapeOf(shape), each, owner, by);
    if (!by) return value.map(item);
    return Object.fromEntries(
      value.map((each: FieldValues, index) => [by === 'number' ? index + 1 : each[by], item(each)]),
    );
  }
  const shapes = new Map(formsOf(shape).flatMap((form) => fieldsOf(form, key)));
  return Object.fromEntries(
    Object.entries(value as FieldValues).flatMap(([field, inner]) => {
      const innerShape = shapes.get(field);
      return innerShape && inner !== undefined
        ? [[fileNameOf(field), written(innerShape, inner, field)]]
        : [];
    }),
  );
}

/** The JSON Schema of a file, for editors. It requires no field, since any may come from what is extended. */
export function fileSchema(): object {
  const { properties, ...top } = schemaOf(CONTENT_SHAPE, TOP) as Shape;
  const extended = {
    description: noteOn(TOP, 'extends')?.about,
    enum: [...new Set(CAMPAIGNS.map(({ id }) => id))],
  };
  return {
    ...top,
    // The draft that editors know best.
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'A crawlbrawl campaign',
    properties: { $schema: { type: 'string' }, extends: extended, ...properties },
  };
}

function schemaOf(shape: Shape, owner: string, key?: string): object {
  const forms = formsOf(shape);
  const orNull = (schema: object): object => ({ anyOf: [schema, { type: 'null' }] });
  if (owner === 'picture') return { type: ['string', 'array'], items: { type: 'string' } };
  if (owner === 'scenery') return { enum: SCENERIES };
  if (forms.length > 1) return { anyOf: forms.map((form) => schemaOf(form, owner, key)) };
  if (shape.prefixItems) return { type: 'array', items: itemShapeOf(shape), minItems: 2, maxItems: 2 };
  if (shape.type === 'array') {
    const by = keyOf(owner, shape);
    const items = schemaOf(itemShapeOf(shape), owner, by);
    if (!by) return { ...shape, items };
    return {
      type: ['object', 'array'],
      additionalProperties: orNull(items),
      items: { type: ['string', 'integer'] },
    };
  }
  if (!shape.properties) return shape;
  const { required, ...rest } = shape;
  const properties = fieldsOf(shape, key).map(([field, inner]): [string, object] => [
    fileNameOf(field),
    { description: noteOn(owner, field)?.about || undefined, ...orNull(schemaOf(inner, field)) },
  ]);
  return { ...rest, properties: Object.fromEntries(properties) };
}
