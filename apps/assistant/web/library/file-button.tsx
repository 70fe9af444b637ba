import { Upload } from 'lucide-react';
import { type ComponentProps, type ReactNode, useRef } from 'react';

type Props = ComponentProps<'button'> & { multiple?: boolean; onFiles: (files: File[]) => void };

export function FileButton({ multiple, onFiles, children, ...button }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" onClick={() => input.current?.click()} {...button}>
        <Upload /> {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        onChange={({ target }) => {
          onFiles(Array.from(target.files ?? []));
          // So that the same file, once corrected, can be chosen again.
          target.value = '';
        }}
      />
    </>
  );
}
