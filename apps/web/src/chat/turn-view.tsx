import { Loader, VisuallyHidden } from '@mantine/core';
import { CircleStop, Sparkles, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ActionCommands } from '../actions/action-commands.js';
import { choicesIn } from '../actions/choices.js';
import { TurnActions } from '../actions/turn-actions.js';
import { CardView } from '../cards/card-view.js';
import { FollowUpButtons } from '../cards/follow-ups.js';
import { FeedbackButton } from '../feedback/feedback-button.js';
import { languageTag, useSay } from '../language/locale.js';
import { ModelText } from '../markdown/model-text.js';
import { Logo } from '../ui/brand.js';
import type { ShownTurn } from './chat-store.js';
import { text } from './messages.js';
import { OutcomeLine } from './outcome-line.js';
import { StepList } from './step-list.js';
import classes from './turn.module.css';

interface Props {
  turn: ShownTurn;
  /** The ids of its actions that a later turn shows again. */
  moved: string[];
  commands: ActionCommands | undefined;
}

export function TurnView({ turn, moved, commands }: Props): ReactNode {
  const say = useSay();
  const choices = commands ? choicesIn(turn) : [];
  return (
    <div className={classes.turn} lang={turn.locale && languageTag(turn.locale)}>
      {turn.message !== null && (
        <p className={classes.message}>
          <VisuallyHidden>{say(text.youSaid())} </VisuallyHidden>
          <span>{turn.message}</span>
        </p>
      )}
      <div className={classes.answer}>
        <Logo size={26} />
        <div className={classes.parts}>
          <VisuallyHidden>{say(text.atriumSaid())}</VisuallyHidden>
          <StepList steps={turn.steps} reply={turn.reply} />
          {turn.reply &&
            (turn.via === 'quick' ? (
              <p className={classes.plain}>{turn.reply}</p>
            ) : (
              <ModelText text={turn.reply} />
            ))}
          {turn.cards.map((card, index) => (
            <CardView key={index} card={card} />
          ))}
          {commands && turn.actions.length > 0 && (
            <TurnActions actions={turn.actions} choices={choices} moved={moved} commands={commands} />
          )}
          <FollowUpButtons followUps={turn.suggestions.filter((each) => !choices.includes(each))} />
          <TurnState turn={turn} />
        </div>
      </div>
    </div>
  );
}

const STATES = {
  running: { icon: <Loader size={14} />, words: text.working() },
  stopped: { icon: <CircleStop size={13} />, words: text.stopped() },
  interrupted: { icon: <TriangleAlert size={13} />, words: text.interrupted() },
  model: { icon: <Sparkles size={13} />, words: text.viaModel() },
  quick: undefined,
};

/** Says what a model's reply changed, and how far the turn is or, once it is complete, that a model wrote it. */
function TurnState({ turn: { id, state, outcome, via = 'model' } }: { turn: ShownTurn }): ReactNode {
  const say = useSay();
  const label = STATES[state === 'complete' ? via : state];
  return (
    <div className={classes.state}>
      {via === 'model' && state !== 'running' && outcome && <OutcomeLine outcome={outcome} />}
      <div className={classes.path}>
        {label?.icon}
        {label && <span>{say(label.words)}</span>}
        {id && state === 'complete' && <FeedbackButton turnId={id} />}
      </div>
    </div>
  );
}
