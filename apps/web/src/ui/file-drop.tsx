import { type DragEvent, type ReactNode, useState } from 'react';
import classes from './file-drop.module.css';

interface Props {
  className?: string;
  /** Shown over the area while a file is held above it. */
  invitation: string;
  onFiles: (files: File[]) => void;
  children: ReactNode;
}

const holdsFiles = (event: DragEvent): boolean => event.dataTransfer.types.includes('Files');

/** An area that takes dropped files. Its owner also offers a button, for those who cannot drag. */
export function FileDrop({ className = '', invitation, onFiles, children }: Props): ReactNode {
  const [above, setAbove] = useState(false);
  return (
    <div
      className={`${classes.area} ${className}`}
      onDragOver={(event) => {
        if (!holdsFiles(event)) return;
        // An area inside this one has taken it if the default is already prevented.
        setAbove(!event.defaultPrevented);
        event.preventDefault();
      }}
      onDragLeave={(event) => {
        if (!event.currentTarget.contains(event.relatedTarget as Node | null)) setAbove(false);
      }}
      onDrop={(event) => {
        setAbove(false);
        if (!holdsFiles(event) || event.defaultPrevented) return;
        event.preventDefault();
        onFiles([...event.dataTransfer.files]);
      }}
    >
      {children}
      {above && <div className={classes.invitation}>{invitation}</div>}
    </div>
  );
}
