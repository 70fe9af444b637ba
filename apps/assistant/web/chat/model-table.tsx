import type { ComponentProps, ReactNode } from 'react';
import type { ExtraProps } from 'react-markdown';
import { NARROW_COLUMNS } from '../passages/table-view.tsx';
import { useWords } from '../preferences.tsx';

type Element = NonNullable<ExtraProps['node']>;
type Node = Element['children'][number];

function textOf(node: Node): string {
  if (node.type === 'text') return node.value;
  return node.type === 'element' ? node.children.map(textOf).join('') : '';
}

function findAll({ children }: Pick<Element, 'children'>, tag: string): Element[] {
  return children.flatMap((node) => {
    if (node.type !== 'element') return [];
    return node.tagName === tag ? node : findAll(node, tag);
  });
}

/**
 * A plugin for the Markdown renderer. It gives each cell its column's heading, so that on a phone
 * the styles can turn the rows of a wide table into lists, as they do for a quoted one.
 */
export function nameColumns(): (tree: Pick<Element, 'children'>) => void {
  return (tree) => {
    for (const table of findAll(tree, 'table')) {
      const columns = findAll(table, 'th').map(textOf);
      table.properties.dataWide = String(columns.length > NARROW_COLUMNS);
      for (const row of findAll(table, 'tr')) {
        for (const [index, cell] of findAll(row, 'td').entries())
          cell.properties.dataColumn = columns[index];
      }
    }
  };
}

export function ModelTable({
  node: _node,
  ...props
}: ComponentProps<'table'> & ExtraProps): ReactNode {
  const { t } = useWords();
  return (
    <div className="table" role="group" aria-label={t.citation.table} tabIndex={0}>
      <table {...props} />
    </div>
  );
}

/** In a list a cell is a grid of heading and value, so its words and markers must be one child. */
export function ModelCell({
  node: _node,
  children,
  ...props
}: ComponentProps<'td'> & ExtraProps): ReactNode {
  return <td {...props}>{children && <span>{children}</span>}</td>;
}
