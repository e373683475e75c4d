/**
 * What these have in common is what an encoder hears in any chatty sentence, in any language. With that direction taken
 * out of every vector, "hello" is no longer close to a handbook's welcome. A change here needs a migration that empties
 * the table `encoders`.
 */
export const SMALL_TALK = [
  'Hello!',
  'Hey, how is it going?',
  'Good evening to you all.',
  'Thank you so much!',
  'Goodbye, until next time.',
  'Enjoy the rest of your day.',
  'All right, fine.',
  'Yes, please.',
  'No, forget it.',
  'Sorry, my mistake.',
  "That's great, well done!",
  'This is stupid.',
  'Who am I talking to?',
  'What can you do?',
  "I don't understand.",
  'Say something funny.',
  'I feel happy today.',
  "I'm hungry. What shall I eat?",
  'Is it going to rain?',
  'What is the date and time now?',
  "What's in the news?",
  'What was the football score?',
  'Suggest a film or a song.',
  'Write a story for me.',
  'How do you say this in Spanish?',
  'What is seven times eight?',
  'Which is the largest city in the world?',
  'How do I bake a cake?',
  'Fix this line of code.',
  'Any plans for the weekend?',
  'Wake me up in the morning.',
  'Nice to meet you.',
];
