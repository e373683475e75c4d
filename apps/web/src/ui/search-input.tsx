import { TextInput, type TextInputProps } from '@mantine/core';
import { Search } from 'lucide-react';
import type { ReactNode, Ref } from 'react';

interface Props extends Omit<TextInputProps, 'onChange'> {
  label: string;
  onChange: (query: string) => void;
  ref?: Ref<HTMLInputElement>;
}

export function SearchInput({ label, onChange, ...rest }: Props): ReactNode {
  return (
    <TextInput
      type="search"
      aria-label={label}
      placeholder={label}
      leftSection={<Search size={16} />}
      onChange={(event) => onChange(event.currentTarget.value)}
      {...rest}
    />
  );
}
