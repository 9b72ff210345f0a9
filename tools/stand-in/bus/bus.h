// The message bus. Main thread only.
#pragma once
#include "bus/names.h"
#include "bus/tasks.h"

void bus_start(void);

// Copies a message into the arena, where it lasts until the outermost dispatch returns.
Message *message_new(const void *fields, size_t size, const void *vtable, u16 id);
#define NEW_MESSAGE(class, id, ...) message_new(&(class){__VA_ARGS__}, sizeof(class), class##_vtable, id)

// To every task that has subscribed to the message's id.
void bus_post(const Message *message);
#define POST(class, name, ...) bus_post(NEW_MESSAGE(class, message_id(name), __VA_ARGS__))

// Straight to one task, outside any Post.
void bus_send(int handle, const Message *message);

// It ends when the task is removed.
void bus_subscribe(int handle, const char *name);

// Registers a name, and has a function hear each post of it before any task does.
void bus_listen(const char *name, void (*hear)(const Message *message));
