import { type Arguments, argumentsSchema, type Field } from '@atrium/contracts';
import { ActionIcon, Button, FileButton, Input, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { Paperclip, X } from 'lucide-react';
import { type ReactNode, useId, useRef } from 'react';
import { describeError } from '../api/api-error.js';
import { ACCEPTED_FILES, uploadFile } from '../api/files.js';
import { useSay } from '../language/locale.js';
import { readTool } from '../tools/requests.js';
import { useTool } from '../tools/use-tools.js';
import { CameraButton } from '../ui/camera-button.js';
import { FileDrop } from '../ui/file-drop.js';
import { commonText } from '../ui/messages.js';
import { text } from './messages.js';
import classes from './tool-form.module.css';

/** A form waits for mutations with this key, or it would be sent without its file. */
export const UPLOADING = ['upload'];

interface Props {
  field: Field;
  fileId: string;
  error: string | undefined;
  onChange: (fileId: string) => void;
  /** Gets the arguments that the field's `readBy` tool found in the file. */
  onRead?: (found: Arguments) => void;
}

export function FileInput({ field, fileId, error, onChange, onRead }: Props): ReactNode {
  const say = useSay();
  const id = useId();
  const reader = useTool(field.readBy);
  const forgetPick = useRef<() => void>(null);
  const upload = useMutation({
    mutationKey: UPLOADING,
    mutationFn: async (file: File) => {
      const stored = await uploadFile(file);
      // A file that cannot be read is still attached.
      const answer =
        reader && (await readTool(reader, { [field.name]: stored.fileId }).catch(() => undefined));
      return {
        ...stored,
        problem: answer?.data.problem ? answer.text : undefined,
        found: argumentsSchema.safeParse(answer?.data.arguments).data ?? {},
      };
    },
    onSuccess: (stored) => {
      onChange(stored.fileId);
      onRead?.(stored.found);
    },
    onSettled: () => forgetPick.current?.(),
  });
  function take(file: File | null | undefined): void {
    if (file && !upload.isPending) upload.mutate(file);
  }
  const fresh = upload.data?.fileId === fileId ? upload.data : undefined;
  const name = fresh?.filename ?? say(text.attached());

  return (
    <Input.Wrapper
      id={id}
      label={field.label}
      labelElement="div"
      required={field.required}
      error={upload.error ? say(describeError(upload.error)) : error}
      errorProps={{ role: 'alert', mt: 4 }}
    >
      <FileDrop
        className={classes.file}
        invitation={say(commonText.dropFile())}
        onFiles={([file]) => take(file)}
      >
        <FileButton accept={ACCEPTED_FILES} resetRef={forgetPick} onChange={take}>
          {(props) => (
            <Button
              {...props}
              name={field.name}
              variant="default"
              size="xs"
              flex="none"
              aria-describedby={`${id}-label`}
              loading={upload.isPending}
              leftSection={<Paperclip size={14} />}
            >
              {say(fileId ? text.replaceFile() : text.chooseFile())}
            </Button>
          )}
        </FileButton>
        <CameraButton variant="default" onPhoto={take} />
        <Text size="sm" flex={1} truncate c={fileId ? undefined : 'dimmed'}>
          {fileId ? name : say(text.fileHint())}
        </Text>
        {fileId && (
          <ActionIcon aria-label={say(commonText.removeFile({ name }))} onClick={() => onChange('')}>
            <X size={15} />
          </ActionIcon>
        )}
      </FileDrop>
      <Text component="output" display="block" size="xs" c="dimmed" mt={4}>
        {fresh?.problem ?? (fresh && Object.keys(fresh.found).length > 0 && say(text.filledFromFile()))}
      </Text>
    </Input.Wrapper>
  );
}
