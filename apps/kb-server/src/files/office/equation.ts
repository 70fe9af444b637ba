import type { Element } from '@xmldom/xmldom';
import { fraction, grouped } from '../document/math.ts';
import { child, children, flagOf, valueOf } from './package.ts';

/**
 * Writes an Office equation on one line, as one would type it: (salary × days) / 260.
 * `isShown` is asked about each run, since parts of an equation can be hidden too.
 */
export function equationText(node: Element, isShown: (run: Element) => boolean): string {
  const each = (name?: string): string[] =>
    children(node, name).map((inner) => equationText(inner, isShown));
  const text = (name: string): string => each(name).join('');
  const script = (mark: string, name: string): string => text(name) && mark + grouped(text(name));
  const scripts = (): string => script('_', 'sub') + script('^', 'sup');
  const name = node.localName ?? '';
  const properties = child(node, `${name}Pr`);
  const setting = (key: string, usual: string): string => valueOf(properties, key) ?? usual;

  switch (name) {
    case 'r':
      return isShown(node)
        ? children(node, 't')
            .map((t) => t.textContent)
            .join('')
        : '';
    case 'del':
    case 'moveFrom':
      return '';
    case 'phant':
      return flagOf(child(properties, 'show'), 'val') === false ? '' : text('e');
    case 'f':
      return fraction(text('num'), text('den'));
    case 'sSup':
    case 'sSub':
    case 'sSubSup':
      return `${text('e')}${scripts()} `;
    case 'sPre':
      return ` ${scripts()} ${text('e')}`;
    case 'rad':
      return `${text('deg') && ` ^${grouped(text('deg'))}`}√${grouped(text('e'))} `;
    case 'd':
      return (
        setting('begChr', '(') + each('e').join(setting('sepChr', '|')) + setting('endChr', ')')
      );
    case 'nary':
      return `${setting('chr', '∫')}${scripts()} ${text('e')}`;
    case 'func':
      return `${text('fName')} ${text('e')}`;
    case 'limLow':
    case 'limUpp':
      return `${text('e')}${script(name === 'limLow' ? '_' : '^', 'lim')} `;
    case 'acc':
      return text('e') + setting('chr', '\u0302');
    case 'eqArr':
      return each('e').join('; ');
    case 'm':
      return each('mr').join('; ');
    case 'mr':
      return each('e').join(', ');
    case 'oMathPara':
      return each('oMath').join('\n');
    default:
      return name.endsWith('Pr') ? '' : each().join('');
  }
}
