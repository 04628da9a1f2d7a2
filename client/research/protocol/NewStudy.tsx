import type { VNode } from 'preact';
import { Heading } from '../../ui/Heading';
import { useTitle } from '../navigation';
import { Editor } from './Editor';

export function NewStudy(): VNode {
  useTitle('New study');
  return (
    <>
      <Heading>New study</Heading>
      <Editor />
    </>
  );
}
