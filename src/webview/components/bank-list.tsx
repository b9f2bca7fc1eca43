import { useEffect, useState } from "preact/hooks";
import type { BankedComment } from "../../protocol/class";
import { searchBank } from "../../protocol/search";
import { send, useHostMessages } from "../host";

const MOST_OFFERED = 5;

/** The bank's comments that fit what has been typed, those used on this item first. */
export function useBank(wanted: boolean, typed: string, item: string | undefined): BankedComment[] {
  const [bank, setBank] = useState<readonly BankedComment[]>([]);
  useHostMessages((message) => (message.type === "bank" ? setBank(message.comments) : undefined));
  useEffect(() => (wanted ? send({ type: "bank" }) : undefined), [wanted]);
  const onItem = ({ items }: BankedComment) => Number(item !== undefined && items.includes(item));
  return searchBank(wanted ? bank : [], typed)
    .filter(({ text }) => text !== typed.trim())
    .sort((a, b) => onItem(b) - onItem(a))
    .slice(0, MOST_OFFERED);
}

interface BankListProps {
  comments: readonly BankedComment[];
  chosen: number;
  onPick: (text: string) => void;
}

export function BankList({ comments, chosen, onPick }: BankListProps) {
  if (comments.length === 0) return null;
  return (
    <ul
      id="bank"
      class="bank"
      role="listbox"
      aria-label="Comments used before; choose one with the down arrow"
    >
      {comments.map(({ text, uses }, index) => (
        <li
          id={`bank-${index}`}
          role="option"
          aria-selected={index === chosen}
          title={text}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => onPick(text)}
        >
          <span>{text}</span>
          {uses > 0 && <span class="badge">{uses}</span>}
        </li>
      ))}
    </ul>
  );
}
