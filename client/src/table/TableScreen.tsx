import { useRoom } from "../room/context";
import { EveryTable } from "./EveryTable";
import { Table } from "./Table";

/** The screen that lies on a table, and acts for anyone seated there. */
export function TableScreen() {
  const { country } = useRoom().viewer;
  if (!country) return <EveryTable />;
  return (
    <div class="table-shell">
      <Table country={country} />
    </div>
  );
}
