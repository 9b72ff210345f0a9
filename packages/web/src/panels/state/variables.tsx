import type { Variable } from "@melange/runtime/api";
import { RotateCw, SearchX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useCall } from "../../client/hooks.ts";
import { Button, SearchField } from "../../ui/controls.tsx";
import { Details, Empty, Pending } from "../../ui/display.tsx";
import { asText, holds } from "../../ui/format.ts";
import { VirtualList } from "../../ui/virtual-list.tsx";

export function Variables(): ReactNode {
  const variables = useCall("state.vars");
  const [query, setQuery] = useState("");
  const [chosen, choose] = useState<string>();
  if (!variables.value) return <Pending what="the variables" of={variables} />;
  const shown = variables.value.filter(({ name }) => holds(query, name));
  const detailed: Variable | undefined = shown.find(({ name }) => name === chosen);
  return (
    <>
      <div className="toolbar">
        <SearchField label="Search the variables" value={query} onChange={setQuery} />
        <Button icon={RotateCw} onClick={variables.reload}>
          Read again
        </Button>
        <span className="warning" role="status">
          {variables.error}
        </span>
      </div>
      {shown.length === 0 ? (
        <Empty icon={SearchX} title="No variable has that name" />
      ) : (
        <VirtualList
          label="Variables"
          className="mono"
          items={shown}
          keyOf={({ name }) => name}
          isSelected={({ name }) => name === chosen}
          onSelect={({ name }) => choose(name)}
        >
          {({ name, type, value }) => (
            <>
              <span className="grow clip">{name}</span>
              <span className="muted clip" style={{ width: "11ch" }}>
                {type}
              </span>
              <span className="grow clip accent">{asText(value)}</span>
            </>
          )}
        </VirtualList>
      )}
      {detailed && (
        <Details title={detailed.name} onClose={() => choose(undefined)}>
          <pre>{JSON.stringify(detailed.value, null, 2)}</pre>
        </Details>
      )}
    </>
  );
}
