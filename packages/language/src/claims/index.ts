export { ClaimClassifier } from './claim-classifier.js';
export { type Clause, clausesOf } from './clauses.js';
export { corpus } from './corpus/index.js';
export { type Particulars, particularsOf } from './particulars.js';
export { leadInOf, ownWords } from './quotation.js';
export { type ClauseReading, type Kind, KINDS, type Stance } from './reading.js';
export { subjectsOf } from './subjects.js';
