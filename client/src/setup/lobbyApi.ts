import { LobbyService } from "../gen/protos/lobby_pb";

export const lobby = LobbyService.method;
