export {
  type Control,
  type Field,
  fieldsOf,
  missingArguments,
  missingRecord,
  readProperty,
} from '@atrium/contracts';
