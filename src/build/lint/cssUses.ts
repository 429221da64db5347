import postcss, { type AtRule, type ChildNode } from 'postcss';
import parseValue from 'postcss-value-parser';
import type { Use } from './features';

/** MDN's data groups the newer units. */
const UNITS: [RegExp, string][] = [
  [/^cq/, 'container_query_length_units'],
  [/^dv/, 'viewport_percentage_units_dynamic'],
  [/^sv/, 'viewport_percentage_units_small'],
  [/^lv/, 'viewport_percentage_units_large'],
];

function valueFeatures(property: string, value: string): string[] {
  const features: string[] = [];
  parseValue(value).walk(({ type, value: text }) => {
    const unit = type === 'word' && parseValue.unit(text);
    if (type === 'function')
      features.push(`css.types.${text}`, `css.types.color.${text}`, `css.types.gradient.${text}`);
    else if (unit)
      features.push(`css.types.length.${UNITS.find(([name]) => name.test(unit.unit))?.[1] ?? unit.unit}`);
    else if (type === 'word') features.push(`css.properties.${property}.${text}`);
  });
  return features;
}

function featuresOf(node: ChildNode): string[] {
  switch (node.type) {
    case 'atrule':
      return [`css.at-rules.${node.name}`];
    case 'decl':
      return [`css.properties.${node.prop}`, ...valueFeatures(node.prop, node.value)];
    case 'rule':
      return [
        ...[...node.selector.matchAll(/:([\w-]+)/g)].map(([, name]) => `css.selectors.${name}`),
        ...(/:not\([^()]*,/.test(node.selector) ? ['css.selectors.not.selector_list'] : []),
        ...(node.parent?.type === 'rule' ? ['css.selectors.nesting'] : []),
      ];
    case 'comment':
      return [];
  }
}

/** What a stylesheet relies on, outside `@supports`. A name that MDN's data lacks stands for no feature. */
export function cssUses(css: string): Use[] {
  const within = (nodes: ChildNode[] = []): Use[] =>
    nodes
      .filter((node) => node.type !== 'atrule' || node.name !== 'supports')
      .flatMap((node) => [
        ...featuresOf(node).map((feature) => ({ feature, line: node.source?.start?.line ?? 0 })),
        ...within((node as AtRule).nodes),
      ]);
  return within(postcss.parse(css).nodes);
}
